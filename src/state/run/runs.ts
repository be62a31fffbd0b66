import * as v from 'valibot';
import { labelOf, whoIsPlaying } from '../../storage/learners';
import { runSchema } from '../../storage/records/runs';
import type { Run } from '../../storage/records/runs';
import { records } from '../../storage/registry';
import { newRunId } from '../assignment/code';

export const LONGEST_NAME = 60;

export function newRun(set: string): Run {
  const learner = whoIsPlaying();
  return { set, at: 0, solved: [], helped: [], name: learner ? labelOf(learner) : '' };
}

/** The open one first. There are others only if a backup or a migration brought them. */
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

const withId = (run: Run): Run => ({ ...run, id: run.id ?? newRunId() });

export const updateRun = (set: string, change: (run: Run) => Run): void =>
  replaceRun(set, withId(change(runsOf(set)[0] ?? newRun(set))));

export const isBlank = ({ at, solved, helped }: Run): boolean => at + solved.length + helped.length === 0;

/** Brings one of the other runs to the front. One with nothing in it is not worth offering in return. */
export function openRun(chosen: Run): void {
  const textOf = (run: Run): string => JSON.stringify(v.parse(runSchema, run));
  const stays = (run: Run): boolean => run.set !== chosen.set || !(isBlank(run) || textOf(run) === textOf(chosen));
  records.runs.update(({ runs }) => ({ runs: [withId(chosen), ...runs.filter(stays)] }));
}
