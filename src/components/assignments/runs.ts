import { labelOf, whoIsPlaying } from '../../storage/learners';
import type { Run } from '../../storage/records/runs';
import { records } from '../../storage/registry';
import { newRunId } from './code';

export const LONGEST_NAME = 60;

export function newRun(set: string): Run {
  const learner = whoIsPlaying();
  return { set, at: 0, solved: [], helped: [], name: learner ? labelOf(learner) : '' };
}

/** The open one first. There are others only if a backup or an older tab brought them. */
export const runsOf = (set: string): Run[] => records.runs.read().runs.filter((run) => run.set === set);

/** Puts `next`, if there is one, in the place of the assignment's open run. */
function replaceRun(set: string, next?: Run): void {
  records.runs.update(({ runs }) => {
    const open = runs.find((run) => run.set === set);
    return { runs: [next ?? [], runs.filter((run) => run !== open)].flat() };
  });
}

/** Clears the open run alone. A new one stands in front of any others, so that the start is fresh. */
export const forgetRun = (set: string): void =>
  replaceRun(set, runsOf(set).length > 1 ? { id: newRunId(), ...newRun(set) } : undefined);

export const updateRun = (set: string, change: (run: Run) => Run): void =>
  replaceRun(set, { id: newRunId(), ...change(runsOf(set)[0] ?? newRun(set)) });

const isBlank = ({ at, solved, helped }: Run): boolean => at + solved.length + helped.length === 0;

/** Brings one of the other runs to the front. One with nothing in it is not worth offering in return. */
export function openRun(chosen: Run): void {
  const stays = (run: Run): boolean =>
    run.set !== chosen.set || !(isBlank(run) || JSON.stringify(run) === JSON.stringify(chosen));
  records.runs.update(({ runs }) => ({ runs: [chosen, ...runs.filter(stays)] }));
}
