import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readAddress, remember } from '../../browser/address';
import { watchSaved } from '../../storage/changes';
import { playingId } from '../../storage/playing';
import { runs as runsFormat } from '../../storage/records/runs';
import type { Run } from '../../storage/records/runs';
import { salvage } from '../../storage/salvage';
import { forgetRun, newRun, runsOf, updateRun } from './runs';

interface Watched {
  /** Absent until the pupil has done something. */
  readonly begun?: Run;
  /** The learner's other runs of this assignment. */
  readonly others: readonly Run[];
  /** Goes up each time that another run or another learner takes over. */
  readonly round: number;
  readonly learner?: string;
}

export interface Running extends Watched {
  readonly run: Run;
  readonly isSaved: boolean;
  readonly update: (change: (run: Run) => Run) => void;
  readonly forget: () => void;
}

function watch(runs: readonly Run[], before?: Watched): Watched {
  const [begun, learner] = [runs.at(0), playingId()];
  const last = before?.begun;
  const isOtherRun = last && (!begun || (last.id !== undefined && last.id !== begun.id));
  const isNew = before && (isOtherRun || learner !== before.learner);
  return { begun, others: runs.slice(1), learner, round: (before?.round ?? 0) + (isNew ? 1 : 0) };
}

const rememberedRuns = (set: string): Run[] =>
  salvage(runsFormat.schema, { runs: readAddress().memory.runs }).data.runs.filter((run) => run.set === set);

/** What a run lasts as long as. */
type Life = 'storage' | 'entry' | 'page';

const runsIn = { storage: runsOf, entry: rememberedRuns, page: (): Run[] => [] };

/** Only for a component that is first drawn in the browser. */
export function useRun(set: string, life: Life): Running {
  const isSaved = life === 'storage';
  const [watched, setWatched] = useState(() => watch(runsIn[life](set)));
  const unsaved = useRef(watched.begun);
  useLayoutEffect(
    () => (isSaved ? watchSaved(() => setWatched((before) => watch(runsOf(set), before))) : undefined),
    [set, isSaved],
  );
  const setUnsaved = (runs: readonly Run[]): void => {
    unsaved.current = runs.at(0);
    if (life === 'entry') remember({ runs });
    setWatched((before) => watch(runs, before));
  };
  const updateUnsaved = (change: (run: Run) => Run): void => setUnsaved([change(unsaved.current ?? newRun(set))]);

  return {
    ...watched,
    run: watched.begun ?? newRun(set),
    isSaved,
    update: (change) => (isSaved ? updateRun(set, change) : updateUnsaved(change)),
    forget: () => (isSaved ? forgetRun(set) : setUnsaved([])),
  };
}
