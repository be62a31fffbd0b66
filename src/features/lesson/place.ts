import type { AstroGlobal } from 'astro';
import type { Place } from '../../components/player/stepFrame';
import { END, stepsOf } from '../../content/exercises';
import type { LessonId } from '../../content/exercises';
import { localeOf, pathTo } from '../../i18n';

/** For the build: where a step is in the lesson that the page is about. */
export function placeOf(params: AstroGlobal['params'], id: string): Place {
  const ids = [...stepsOf(params.id as LessonId).map((step) => step.id), END];
  const at = ids.indexOf(id);
  if (at < 0)
    throw new Error(`The lesson "${params.id}" has no step "${id}". Add it to src/content/exercises/sources.ts.`);
  const locale = localeOf(params);
  return {
    id,
    at,
    count: ids.length - 1,
    next: ids[at + 1] ?? END,
    exit: pathTo(locale, '/'),
    page: pathTo(locale, `/learn/${params.id}/`),
  };
}
