import type { Order, StepPlace } from '../../components/player/useStepFrame';
import { shareExercise, shareLesson, shareStep } from '../../components/share/shareable';
import type { StepSource } from '../../content/authoring';
import { END, exercisesOf, isBonus, stepsOf } from '../../content/exercises';
import type { LessonId } from '../../content/exercises';
import { numberOf } from '../../content/trail';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';

function orderIn(steps: readonly StepSource[], id: string): Order {
  const at = id === END ? steps.length : steps.findIndex((step) => step.id === id);
  return { at, count: steps.length, next: steps.at(at + 1)?.id ?? END };
}

/** Where a step is in a lesson of this title. */
export function placeIn(t: Words, lesson: LessonId, title: string, id: string): StepPlace {
  const steps = stepsOf(lesson);
  const assigned = orderIn(steps, id);
  if (assigned.at < 0)
    throw new Error(`The lesson "${lesson}" has no step "${id}". Add it to src/content/exercises/sources.ts.`);
  const bonus = steps.filter(isBonus);
  const order = bonus.some((step) => step.id === id)
    ? { ...orderIn(bonus, id), isBonus: true }
    : orderIn(
        steps.filter((step) => !isBonus(step)),
        id,
      );
  const number = numberOf(lesson);
  const step = shareExercise(t, lesson, id);
  // Only an exercise can be embedded by itself.
  const isExercise = exercisesOf(lesson).some((exercise) => exercise.id === id);
  const share = shareStep(
    t,
    { ...shareLesson(t, lesson), title },
    isExercise ? { ...step, title } : { link: step.link, title },
  );
  const name = number ? `${number} · ${title}` : title;
  return { id, ...order, exit: pathTo(t.locale, '/'), name, share, ...(bonus.length > 0 && { assigned }) };
}
