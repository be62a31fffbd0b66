// How each exercise of the lessons has gone, and the stars that come of it.
import { array, number, object, string } from '../../browser/shapes';
import { savedRecord } from '../../storage/savedRecord';

/** Lesson exercises by id. Ids that this release does not know are left. */
export const progress = savedRecord<{ solved: readonly string[] }>({
  name: 'progress',
  owner: 'learner',
  isReleased: true,
  fields: { solved: array(string) },
  empty: { solved: [] },
});

export function markSolved(id: string): void {
  progress.update((data) => ({ ...data, solved: [...new Set([...data.solved, id])] }));
}

/** Tells the exercises on the page to start over, the unsolved ones too. */
export const REDONE = 'laststone:redone';

export function redoExercises(ids: readonly string[]): void {
  progress.update((data) => ({ ...data, solved: data.solved.filter((id) => !ids.includes(id)) }));
  dispatchEvent(new Event(REDONE));
}

export const [UNDONE, SHOWN, SOLVED, FIRST_TRY] = [0, 1, 2, 3];

type Grades = readonly { readonly id: string; readonly grade: number }[];
const list = array(object({ id: string, grade: number }));

/** `best` only ever rises. `limits` holds the most that an exercise can earn in the present go, so a reload is no cure. */
export const grades = savedRecord<{ best: Grades; limits: Grades }>({
  name: 'grades',
  owner: 'learner',
  fields: { best: list, limits: list },
  empty: { best: [], limits: [] },
});

const find = (all: Grades, id: string): number | undefined => all.find((entry) => entry.id === id)?.grade;
const put = (all: Grades, id: string, grade: number): Grades => [
  ...all.filter((entry) => entry.id !== id),
  { id, grade },
];

/** What the first release saved as solved has no grade, and counts as a first try. */
export const gradeOf = (id: string): number =>
  find(grades.read().best, id) ?? (progress.read().solved.includes(id) ? FIRST_TRY : UNDONE);

const limitOf = (id: string): number => find(grades.read().limits, id) ?? FIRST_TRY;

/** After a miss the most to be had is `SOLVED`, and after "Show me" `SHOWN`. */
export function limitGrade(id: string, limit: number): void {
  grades.update((data) => ({ ...data, limits: put(data.limits, id, Math.min(limit, limitOf(id))) }));
}

/** The exercise has been solved or shown. */
export function awardGrade(id: string, grade = limitOf(id)): void {
  grades.update((data) => ({ ...data, best: put(data.best, id, Math.max(grade, gradeOf(id))) }));
}

/** Lets those that are done be tried afresh. */
export function endGo(ids: readonly string[]): void {
  const { limits } = grades.read();
  const left = limits.filter(({ id }) => !ids.includes(id) || gradeOf(id) === UNDONE);
  if (left.length < limits.length) grades.update((data) => ({ ...data, limits: left }));
}

export const firstTriesNeeded = (count: number): number => Math.ceil((count * 4) / 5);

export function starsFor(earned: readonly number[]): number {
  const worst = Math.min(...earned);
  if (worst < SOLVED) return worst;
  return earned.filter((grade) => grade === FIRST_TRY).length >= firstTriesNeeded(earned.length) ? 3 : 2;
}
