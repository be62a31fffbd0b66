import { useLayoutEffect, useState } from 'preact/hooks';
import { watchSaved } from '../../browser/records';
import { findRun, forgetRun, newRun, updateRun } from './runs';
import type { Run } from './runs';

interface Watched {
  /** Absent until the pupil has done something. */
  readonly begun?: Run;
  /** Goes up each time that the run is cleared, here or by "New learner". */
  readonly round: number;
}

interface Running extends Watched {
  readonly update: (change: (run: Run) => Run) => void;
  readonly forget: () => void;
}

/** Only for a component that is first drawn in the browser. A run that is not saved lasts as long as the page. */
export function useRun(set: string, isSaved: boolean): Running {
  const [watched, setWatched] = useState<Watched>(() => ({ begun: isSaved ? findRun(set) : undefined, round: 0 }));
  const show = (change: (run?: Run) => Run | undefined): void =>
    setWatched((before) => {
      const begun = change(before.begun);
      return { begun, round: before.round + (before.begun && !begun ? 1 : 0) };
    });
  useLayoutEffect(() => (isSaved ? watchSaved(() => show(() => findRun(set))) : undefined), [set, isSaved]);

  return {
    ...watched,
    update: (change) => (isSaved ? updateRun(set, change) : show((run = newRun(set)) => change(run))),
    forget: () => (isSaved ? forgetRun(set) : show(() => undefined)),
  };
}
