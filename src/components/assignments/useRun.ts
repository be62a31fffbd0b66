import { useLayoutEffect, useState } from 'preact/hooks';
import { playingId } from '../../storage/playing';
import { watchSaved } from '../../storage/savedRecord';
import { findRun, forgetRun, newRun, updateRun } from './runs';
import type { Run } from './runs';

interface Watched {
  /** Absent until the pupil has done something. */
  readonly begun?: Run;
  /** Goes up each time that the run is cleared, or another learner takes over. */
  readonly round: number;
  readonly learner?: string;
}

export interface Running extends Watched {
  readonly run: Run;
  readonly update: (change: (run: Run) => Run) => void;
  readonly forget: () => void;
}

/** Only for a component that is first drawn in the browser. A run that is not saved lasts as long as the page. */
export function useRun(set: string, isSaved: boolean): Running {
  const [watched, setWatched] = useState<Watched>(() => ({
    begun: isSaved ? findRun(set) : undefined,
    round: 0,
    learner: playingId(),
  }));
  const show = (change: (run?: Run) => Run | undefined): void =>
    setWatched((before) => {
      const begun = change(before.begun);
      const learner = playingId();
      const isNew = (before.begun && !begun) || learner !== before.learner;
      return { begun, learner, round: before.round + (isNew ? 1 : 0) };
    });
  useLayoutEffect(() => (isSaved ? watchSaved(() => show(() => findRun(set))) : undefined), [set, isSaved]);

  return {
    ...watched,
    run: watched.begun ?? newRun(set),
    update: (change) => (isSaved ? updateRun(set, change) : show((run = newRun(set)) => change(run))),
    forget: () => (isSaved ? forgetRun(set) : show(() => undefined)),
  };
}
