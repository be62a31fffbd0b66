import { useLayoutEffect, useState } from 'preact/hooks';
import { watchSaved } from '../../storage/record';
import { findRun } from '../../storage/setRuns';
import type { Run } from '../../storage/setRuns';

interface Watched {
  /** Absent until the pupil has done something. */
  readonly saved?: Run;
  /** Goes up each time that the run is cleared, here or by "New learner". */
  readonly round: number;
}

/** Only for a component that is first drawn in the browser. */
export function useRun(set: string): Watched {
  const [watched, setWatched] = useState<Watched>(() => ({ saved: findRun(set), round: 0 }));
  useLayoutEffect(
    () =>
      watchSaved(() => {
        const saved = findRun(set);
        setWatched((before) => ({ saved, round: before.round + (before.saved && !saved ? 1 : 0) }));
      }),
    [set],
  );
  return watched;
}
