// How each exercise of the lessons has gone, and the stars that come of it.
import { FIRST_TRY, SHOWN, SOLVED, UNDONE, bestGrade, findGrade } from '../../storage/records/lessons';
import type { Grades } from '../../storage/records/lessons';
import { records } from '../../storage/registry';

function markSolved(id: string): void {
  records.progress.update((data) => ({ ...data, solved: [...new Set([...data.solved, id])] }));
}

/** Makes a lesson's steps unsolved again. The grades that they have earned stay. */
export function redoSteps(ids: readonly string[]): void {
  // Solves of the first release have no grade of their own yet.
  ids.forEach((id) => awardGrade(id, UNDONE));
  records.progress.update((data) => ({ ...data, solved: data.solved.filter((id) => !ids.includes(id)) }));
}

const put = (all: Grades, id: string, grade: number): Grades => [
  ...all.filter((entry) => entry.id !== id),
  { id, grade },
];

export const gradeOf = (id: string): number => bestGrade(records.grades.read(), records.progress.read(), id);

const limitOf = (id: string): number => findGrade(records.grades.read().limits, id) ?? FIRST_TRY;

/** After a miss the most to be had is `SOLVED`, and after "Show me" `SHOWN`. */
function limitGrade(id: string, limit: number): void {
  records.grades.update((data) => ({ ...data, limits: put(data.limits, id, Math.min(limit, limitOf(id))) }));
}

/** The exercise has been solved or shown. */
export function awardGrade(id: string, grade = limitOf(id)): void {
  records.grades.update((data) => ({ ...data, best: put(data.best, id, Math.max(grade, gradeOf(id))) }));
}

export function gradeTry(id: string, result: 'open' | 'missed' | 'solved' | 'shown'): void {
  if (result === 'shown' || result === 'missed') limitGrade(id, result === 'shown' ? SHOWN : SOLVED);
  if (result === 'shown' || result === 'solved') awardGrade(id);
  if (result === 'solved') markSolved(id);
}

/** At a lesson's end, the steps that are done can earn a first try again. */
export function liftLimits(ids: readonly string[]): void {
  const { limits } = records.grades.read();
  const left = limits.filter(({ id }) => !ids.includes(id) || gradeOf(id) === UNDONE);
  if (left.length < limits.length) records.grades.update((data) => ({ ...data, limits: left }));
}

export const firstTriesNeeded = (count: number): number => Math.ceil((count * 4) / 5);

export function starsFor(earned: readonly number[]): number {
  const worst = Math.min(...earned);
  if (worst < SOLVED) return worst;
  return earned.filter((grade) => grade === FIRST_TRY).length >= firstTriesNeeded(earned.length) ? 3 : 2;
}

/** A bonus step can win a star, and never costs one. */
export const starsWith = (earned: readonly number[], bonus: readonly number[]): number =>
  Math.max(starsFor(earned), starsFor([...earned, ...bonus]));

/** Where Continue leads back to. Only the reader's own play moves it. */
export function markPlace(stop: string, step?: string): void {
  const { place } = records.course.read();
  if (place?.stop !== stop || place.step !== step)
    records.course.update((data) => ({ ...data, place: { stop, step, time: Date.now() } }));
}
