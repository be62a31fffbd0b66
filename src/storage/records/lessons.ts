import * as v from 'valibot';
import type { Format } from '../format';
import { byId, joinBy, listOf, union } from './lists';

export const [UNDONE, SHOWN, SOLVED, FIRST_TRY] = [0, 1, 2, 3];

interface Progress {
  /** Lesson exercises by id, with any that this release does not know. */
  readonly solved: readonly string[];
}

export const progress: Format<Progress> = {
  name: 'progress',
  owner: 'learner',
  isInFirstRelease: true,
  schema: v.looseObject({ solved: listOf(v.string()) }),
  merge: (here, brought) => ({ solved: union(here.solved, brought.solved) }),
};

export type Grades = readonly { readonly id: string; readonly grade: number }[];

interface Grading {
  /** These only ever rise. */
  readonly best: Grades;
  /** The most that an exercise can still earn before the lesson's end is reached, so that a reload undoes no miss. */
  readonly limits: Grades;
}

export const findGrade = (all: Grades, id: string): number | undefined => all.find((entry) => entry.id === id)?.grade;

/** What the first release saved as solved has no grade, and counts as a first try. */
export const bestGrade = ({ best }: Grading, { solved }: Progress, id: string): number =>
  findGrade(best, id) ?? (solved.includes(id) ? FIRST_TRY : UNDONE);

const list = listOf(v.object({ id: v.string(), grade: v.number() }));
const join = (here: Grades, brought: Grades, pick: typeof Math.max): Grades =>
  joinBy(here, brought, byId, (one, other) => ({ id: one.id, grade: pick(one.grade, other.grade) }));

export const grades: Format<Grading> = {
  name: 'grades',
  owner: 'learner',
  schema: v.looseObject({ best: list, limits: list }),
  merge: (here, brought) => ({
    best: join(here.best, brought.best, Math.max),
    limits: join(here.limits, brought.limits, Math.min),
  }),
  afterRestore(merged, sides) {
    const earned = sides.map((read) => [read(grades), read(progress)] as const);
    const highest = (id: string): number => Math.max(...earned.map((side) => bestGrade(...side, id)));
    return { ...merged, best: merged.best.map(({ id }) => ({ id, grade: highest(id) })) };
  },
};
