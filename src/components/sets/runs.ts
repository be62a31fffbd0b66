import { array, number, object, string } from '../../browser/shapes';
import { savedRecord } from '../../browser/records';

/** One pupil's way through one set. */
export interface Run {
  /** The set's link parameters. */
  readonly set: string;
  /** The open puzzle, counted from 0. One past the last is the result card. */
  readonly at: number;
  readonly solved: readonly string[];
  /** Puzzles that had a hint, a shown answer or a wrong try before they were solved. */
  readonly helped: readonly string[];
  readonly name: string;
}

const ids = array(string);
const runs = array(object({ set: string, at: number, solved: ids, helped: ids, name: string }));

/** Every run, newest first. They share nothing with practice or the lessons. */
const setRuns = savedRecord<{ runs: readonly Run[] }>({
  name: 'sets',
  owner: 'learner',
  isReleased: true,
  fields: { runs },
  empty: { runs: [] },
});

export const newRun = (set: string): Run => ({ set, at: 0, solved: [], helped: [], name: '' });

export const findRun = (set: string): Run | undefined => setRuns.read().runs.find((run) => run.set === set);

export function forgetRun(set: string): void {
  setRuns.update(({ runs }) => ({ runs: runs.filter((run) => run.set !== set) }));
}

export function updateRun(set: string, change: (run: Run) => Run): void {
  const changed = change(findRun(set) ?? newRun(set));
  setRuns.update(({ runs }) => ({ runs: [changed, ...runs.filter((run) => run.set !== set)] }));
}
