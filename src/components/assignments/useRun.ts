import { useLayoutEffect, useState } from 'preact/hooks';
import { watchSaved } from '../../storage/changes';
import { playingId } from '../../storage/playing';
import type { Run } from '../../storage/records/runs';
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
  /** A run that is not saved lasts as long as the page. */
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

/** Only for a component that is first drawn in the browser. */
export function useRun(set: string, isSaved: boolean): Running {
  const [watched, setWatched] = useState(() => watch(isSaved ? runsOf(set) : []));
  useLayoutEffect(
    () => (isSaved ? watchSaved(() => setWatched((before) => watch(runsOf(set), before))) : undefined),
    [set, isSaved],
  );
  const updateUnsaved = (change: (run: Run) => Run): void =>
    setWatched((before) => watch([change(before.begun ?? newRun(set))], before));

  return {
    ...watched,
    run: watched.begun ?? newRun(set),
    isSaved,
    update: (change) => (isSaved ? updateRun(set, change) : updateUnsaved(change)),
    forget: () => (isSaved ? forgetRun(set) : setWatched((before) => watch([], before))),
  };
}
