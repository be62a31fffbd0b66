import * as v from 'valibot';
import { outcomeOfMark } from '../../content/marks';
import type { Format } from '../format';
import { aClass, fromRows, packClass } from './classPacking';
import { byId, eachOf, joinBy, listOf, union } from './lists';

/** One run of one assignment, as it reached the teacher. */
export interface HandIn {
  /** The run's id. */
  readonly run: string;
  /** The assignment's link parameters. */
  readonly set: string;
  /** As in the code. */
  readonly marks: string;
  /** In milliseconds. A row of version 1 has its place in the class, so those keep their order and come first. */
  readonly received: number;
}

export interface Attempt extends HandIn {
  readonly pupil: string;
  /** When the teacher last said whose it is, or 0. */
  readonly changed: number;
}

/** It belongs to no pupil yet. */
export interface Waiting extends HandIn {
  /** What it came with. May be empty. */
  readonly name: string;
}

export interface Pupil {
  readonly id: string;
  /** First name first. May be empty. */
  readonly name: string;
  /** Empty unless the teacher's list said which part that is. */
  readonly surname: string;
  /** Other names that they hand in under. */
  readonly aliases: readonly string[];
  /** 0 for one who was made from rows of version 1, until the teacher changes them. */
  readonly changed: number;
}

export interface Class {
  readonly id: string;
  /** Empty until the teacher names it. */
  readonly name: string;
  /** The teacher has given a list, so a name that is not on it makes no pupil. */
  readonly hasList: boolean;
  readonly isBySurname: boolean;
  readonly changed: number;
  readonly pupils: readonly Pupil[];
  /** Oldest first. */
  readonly attempts: readonly Attempt[];
}

export interface Classes {
  readonly classes: readonly Class[];
  readonly waiting: readonly Waiting[];
}

export const runKey = ({ run, set }: Pick<HandIn, 'run' | 'set'>): string => `${run} ${set}`;

const WORTH = { skipped: 0, missed: 1, helped: 2, first: 3 };
const worthOf = (marks: string): number => [...marks].reduce((sum, mark) => sum + WORTH[outcomeOfMark(mark)], 0);

/** Within a run an item's worth only rises, so this tells the later of two codes. */
export const isFurther = (one: Pick<HandIn, 'marks'>, other: Pick<HandIn, 'marks'>): boolean =>
  (worthOf(one.marks) - worthOf(other.marks) || one.marks.localeCompare(other.marks)) > 0;

function furthest<One extends HandIn>(one: One, other: One): One {
  if (one.marks === other.marks) return one.received <= other.received ? one : other;
  return isFurther(one, other) ? one : other;
}

/** The one that was changed last. A tie goes by `textOf`, so that the order of two backups does not decide. */
function later<One extends { readonly changed: number }>(one: One, other: One, textOf: (one: One) => string): One {
  return (one.changed - other.changed || textOf(one).localeCompare(textOf(other))) >= 0 ? one : other;
}

export const oldestFirst = (one: HandIn, other: HandIn): number =>
  one.received - other.received || runKey(one).localeCompare(runKey(other));

function joinClasses(here: Class, brought: Class): Class {
  const attempts = joinBy(here.attempts, brought.attempts, runKey, (one, other) => {
    const { pupil, changed } = later(one, other, (each) => each.pupil);
    return { ...furthest(one, other), pupil, changed };
  });
  const owners = new Set(attempts.map(({ pupil }) => pupil));
  const pupils = joinBy(here.pupils, brought.pupils, byId, (one, other) => later(one, other, ({ name }) => name));
  return {
    ...later(here, brought, ({ name }) => name),
    hasList: here.hasList || brought.hasList,
    // Remove a pupil who has no results left and was never on the class list.
    pupils: pupils.filter(({ id, changed }) => changed > 0 || owners.has(id)),
    attempts: attempts.sort(oldestFirst),
  };
}

const waiting = v.object({
  run: v.string(),
  set: v.string(),
  marks: v.string(),
  received: v.number(),
  name: v.optional(v.string(), ''),
});

export const classes: Format<Classes> = {
  name: 'class',
  predecessors: [{ name: 'classes' }],
  owner: 'teacher',
  split: { field: 'classes', idOf: (stored) => (stored as Class).id },
  schema: v.looseObject({ classes: listOf(aClass), waiting: listOf(waiting) }),
  migrations: [(older) => ({ ...older, classes: eachOf(older.classes, fromRows(older.classes)) })],
  pack: (data) => ({ classes: data.classes.map(packClass) }),
  merge(here, brought) {
    const all = joinBy(here.classes, brought.classes, byId, joinClasses);
    const isPlaced = (one: Waiting): boolean =>
      all.some(({ attempts }) =>
        attempts.some((each) => each.run === one.run && each.set === one.set && !isFurther(one, each)),
      );
    const left = joinBy(here.waiting, brought.waiting, runKey, furthest).filter((one) => !isPlaced(one));
    return { classes: all, waiting: left.sort(oldestFirst) };
  },
};

/** Those that were handed out from this device, latest first, so that a typed code can be matched to one. */
export const assignments: Format<{ readonly assignments: readonly string[] }> = {
  name: 'assignments',
  owner: 'teacher',
  schema: v.looseObject({ assignments: listOf(v.string()) }),
  merge: (here, brought) => ({ assignments: union(here.assignments, brought.assignments) }),
};

/** Each change is stamped later than the one before, even if the clock has been set back. */
export const lastChange = ({ classes: all, waiting: held }: Classes): number =>
  Math.max(0, ...all.map(({ changed }) => changed), ...held.map(({ received }) => received));
