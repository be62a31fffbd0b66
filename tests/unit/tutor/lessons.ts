import { authoredExercise } from '../../../src/content/authoring';
import { lessonSources } from '../../../src/content/exercises/sources';

// The site's own list solves each exercise as it loads, which would make every mutant of the tutor a static one.
export const allExercises = Object.values(lessonSources)
  .flat()
  .filter(({ goal }) => goal)
  .map(authoredExercise);

export const findExercise = (id) => allExercises.find((exercise) => exercise.id === id);
