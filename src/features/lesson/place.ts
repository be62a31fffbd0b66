import type { AstroGlobal } from 'astro';
import type { Order, StepPlace } from '../../components/player/useStepFrame';
import type { StepSource } from '../../content/authoring';
import { END, isBonus, stepsOf } from '../../content/exercises';
import type { LessonId } from '../../content/exercises';
import { localeOf, pathTo } from '../../i18n';

function orderIn(steps: readonly StepSource[], id: string): Order {
  const at = id === END ? steps.length : steps.findIndex((step) => step.id === id);
  return { at, count: steps.length, next: steps.at(at + 1)?.id ?? END };
}

/** For the build: where a step is in the lesson that the page is about. */
export function placeOf(params: AstroGlobal['params'], id: string): StepPlace {
  const steps = stepsOf(params.id as LessonId);
  const assigned = orderIn(steps, id);
  if (assigned.at < 0)
    throw new Error(`The lesson "${params.id}" has no step "${id}". Add it to src/content/exercises/sources.ts.`);
  const bonus = steps.filter(isBonus);
  const order = bonus.some((step) => step.id === id)
    ? { ...orderIn(bonus, id), isBonus: true }
    : orderIn(
        steps.filter((step) => !isBonus(step)),
        id,
      );
  const locale = localeOf(params);
  const links = { exit: pathTo(locale, '/'), page: pathTo(locale, `/learn/${params.id}/`) };
  return { id, ...order, ...links, ...(bonus.length > 0 && { assigned }) };
}
