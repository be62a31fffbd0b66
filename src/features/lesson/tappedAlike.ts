import { exercisesOf } from '../../content/exercises';
import { FIRST_LESSONS } from '../../content/trail';
import type { Exercise } from '../../tutor';
import { drillFor } from '../../tutor';
import { kindOfTap } from './pointer';

const kindOf = (exercise: Exercise): string => kindOfTap(exercise, drillFor(exercise));

/** For the build: the exercises of the first lessons that are answered as this one is. A later one has none. */
export function tappedAlike(exercise: Exercise): string[] {
  const all = FIRST_LESSONS.flatMap(exercisesOf);
  if (all.every(({ id }) => id !== exercise.id)) return [];
  return all.filter((other) => kindOf(other) === kindOf(exercise)).map(({ id }) => id);
}
