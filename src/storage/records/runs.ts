import * as v from 'valibot';
import type { Format } from '../format';
import { byId, joinBy, listOf, union } from './lists';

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
  /** Which of the learner's runs of the assignment it is. Absent for the first. */
  readonly try?: number;
}

const [UNTRIED, MISSED, HELPED, FIRST] = [0, 1, 2, 3];

function standingOf({ solved, helped }: Run, id: string): number {
  if (solved.includes(id)) return helped.includes(id) ? HELPED : FIRST;
  return helped.includes(id) ? MISSED : UNTRIED;
}

/** Two copies of one run, with the better result for each item. */
function combine(one: Run, other: Run): Run {
  const diagnoses = joinBy(one.diagnoses ?? [], other.diagnoses ?? [], byId, (first, second) =>
    second.diagnosis < first.diagnosis ? second : first,
  );
  return {
    ...one,
    at: Math.max(one.at, other.at),
    solved: union(one.solved, other.solved),
    helped: union(one.helped, other.helped).filter((id) => [one, other].every((run) => standingOf(run, id) < FIRST)),
    diagnoses: (one.diagnoses ?? other.diagnoses) && diagnoses,
    isFinished: one.isFinished || other.isFinished,
    name: one.name || other.name,
    try: one.try ?? other.try,
  };
}

const holdsAllOf = (later: Run, run: Run): boolean =>
  later.set === run.set &&
  [later.name, ''].includes(run.name) &&
  union(run.solved, run.helped).every((id) => standingOf(later, id) >= standingOf(run, id));

/** A run with no id cannot be matched to its later self. It goes only if another has all that it has. */
function isOvertaken(run: Run, all: readonly Run[]): boolean {
  const isAhead = (later: Run): boolean => later.id !== undefined || !holdsAllOf(run, later);
  return run.id === undefined && all.some((later) => holdsAllOf(later, run) && isAhead(later));
}

const identityOf = ({ id, set, name, solved, helped }: Run): string =>
  JSON.stringify([set, id ?? [name, [...solved].sort(), [...helped].sort()]]);

const betterFirst = (one: Run, other: Run): number =>
  Number(other.isFinished ?? false) - Number(one.isFinished ?? false) ||
  other.solved.length - one.solved.length ||
  one.helped.length - other.helped.length ||
  identityOf(one).localeCompare(identityOf(other));

export const runSchema = v.object({
  id: v.optional(v.string()),
  set: v.string(),
  at: v.optional(v.number(), 0),
  solved: listOf(v.string()),
  helped: listOf(v.string()),
  diagnoses: v.optional(v.array(v.object({ id: v.string(), diagnosis: v.string() }))),
  isFinished: v.optional(v.boolean()),
  name: v.optional(v.string(), ''),
  try: v.optional(v.number()),
});

/** Of an assignment's runs, the first is the open one. They share nothing with practice or the lessons. */
export const runs: Format<{ readonly runs: readonly Run[] }> = {
  name: 'sets',
  owner: 'learner',
  isInFirstRelease: true,
  schema: v.looseObject({ runs: listOf(runSchema) }),
  // Version 2 only adds fields.
  migrations: [(older) => older],
  merge(here, brought) {
    const all = joinBy(here.runs, brought.runs, identityOf, combine);
    return { runs: all.filter((each) => !isOvertaken(each, all)) };
  },
  afterRestore: (merged) => ({ ...merged, runs: [...merged.runs].sort(betterFirst) }),
};
