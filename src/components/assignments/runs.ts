import { array, boolean, number, object, optional, string } from '../../browser/shapes';
import { savedRecord } from '../../storage/savedRecord';
import { labelOf, whoIsPlaying } from '../../storage/learners';
import { newRunId } from './code';

export const LONGEST_NAME = 60;

/** One pupil's way through one assignment. */
export interface Run {
  /** Random. A run of the first release gets one when it next changes. */
  readonly id?: string;
  /** The assignment's link parameters. */
  readonly set: string;
  /** The open puzzle, counted from 0. One past the last is the result card. */
  readonly at: number;
  readonly solved: readonly string[];
  /** Puzzles that had a hint, a shown answer or a wrong try before they were solved. */
  readonly helped: readonly string[];
  /** What the first telling miss of each one showed. */
  readonly diagnoses?: readonly { readonly id: string; readonly diagnosis: string }[];
  /** The card has been seen. */
  readonly isFinished?: boolean;
  readonly name: string;
}

const ids = array(string);
const runs = array(
  object<Run>({
    id: optional(string),
    set: string,
    at: number,
    solved: ids,
    helped: ids,
    diagnoses: optional(array(object({ id: string, diagnosis: string }))),
    isFinished: optional(boolean),
    name: string,
  }),
);

/** Every run, newest first. They share nothing with practice or the lessons. */
const setRuns = savedRecord<{ runs: readonly Run[] }>({
  name: 'sets',
  owner: 'learner',
  isReleased: true,
  // Version 2 only adds fields. It has its own key, where a tab of the first release cannot drop them.
  migrations: [(older) => older],
  fields: { runs },
  empty: { runs: [] },
});

export function newRun(set: string): Run {
  const learner = whoIsPlaying();
  return { set, at: 0, solved: [], helped: [], name: learner ? labelOf(learner) : '' };
}

export const findRun = (set: string): Run | undefined => setRuns.read().runs.find((run) => run.set === set);

export function forgetRun(set: string): void {
  setRuns.update(({ runs }) => ({ runs: runs.filter((run) => run.set !== set) }));
}

export function updateRun(set: string, change: (run: Run) => Run): void {
  const before = findRun(set);
  const changed = { id: newRunId(), ...change(before ?? newRun(set)) };
  setRuns.update(({ runs }) => ({ runs: [changed, ...runs.filter((run) => run !== before)] }));
}
