import type { Exercise } from '../../tutor';
import { authoredExercise } from '../authoring';
import { checkExercise } from './check';
import { exerciseSources } from './sources';

export type LessonId = keyof typeof exerciseSources;

/** In teaching order. */
export const LESSONS = Object.keys(exerciseSources) as LessonId[];

export function exercisesOf(lesson: LessonId): Exercise[] {
  return exerciseSources[lesson].map(authoredExercise);
}

export const allExercises: readonly Exercise[] = LESSONS.flatMap(exercisesOf).map(checkExercise);

export function findExercise(id: string): Exercise {
  const found = allExercises.find((exercise) => exercise.id === id);
  if (!found) throw new Error(`There is no exercise "${id}". Add it to src/content/exercises/sources.ts.`);
  return found;
}
