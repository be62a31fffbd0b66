import * as v from 'valibot';
import { learnerId, typedNameOf, whoIsPlaying } from '../../storage/learners';
import { runSchema } from '../../storage/records/runs';
import type { Run } from '../../storage/records/runs';
import { records } from '../../storage/registry';
import { byOf, newRunId } from '../assignment/code';
import type { Signature } from '../assignment/code';

export const LONGEST_NAME = 60;

export function newRun(set: string): Run {
  const learner = whoIsPlaying();
  return { set, at: 0, solved: [], helped: [], name: learner ? typedNameOf(learner) : '' };
}

/** With no `typed` name, the learner's picture helps a teacher to tell whose card it is. */
export function signatureOf(run: Run): Signature & { readonly typed: string } {
  const picture = whoIsPlaying()?.picture ?? '';
  // Earlier releases saved the picture as the name.
  const typed = run.name === picture ? '' : run.name;
  return { typed, name: typed.trim() || picture, by: byOf(learnerId()), try: run.try };
}

/** The open one first. The others are earlier tries, or came with a backup or a migration. */
export const runsOf = (set: string): Run[] => records.runs.read().runs.filter((run) => run.set === set);

/** Puts `next` in the place of the assignment's open run. */
function replaceRun(set: string, next: Run): void {
  records.runs.update(({ runs }) => {
    const open = runs.find((run) => run.set === set);
    return { runs: [next, ...runs.filter((run) => run !== open)] };
  });
}

export const nextTry = (set: string): number => Math.max(0, ...runsOf(set).map((run) => run.try ?? 1)) + 1;

/** Clears the open run alone. A blank one takes its place, to keep count of the tries and to stand before any others. */
export const forgetRun = (set: string): void =>
  replaceRun(set, { id: runsOf(set).length > 1 ? newRunId() : undefined, ...newRun(set), try: nextTry(set) });

const withId = (run: Run): Run => ({ ...run, id: run.id ?? newRunId() });

export const updateRun = (set: string, change: (run: Run) => Run): void =>
  replaceRun(set, withId(change(runsOf(set)[0] ?? newRun(set))));

const isBlank = ({ at, solved, helped }: Run): boolean => at + solved.length + helped.length === 0;

/** A run gets its id with its first change. */
export const isBegun = (run: Run): boolean => run.id !== undefined || !isBlank(run);

/** Brings one of the other runs to the front. One with nothing in it is not worth offering in return. */
export function openRun(chosen: Run): void {
  const textOf = (run: Run): string => JSON.stringify(v.parse(runSchema, run));
  const stays = (run: Run): boolean => run.set !== chosen.set || !(isBlank(run) || textOf(run) === textOf(chosen));
  records.runs.update(({ runs }) => ({ runs: [withId(chosen), ...runs.filter(stays)] }));
}
