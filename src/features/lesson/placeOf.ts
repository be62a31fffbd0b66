import type { AstroGlobal } from 'astro';
import type { StepPlace } from '../../components/player/useStepFrame';
import type { LessonId } from '../../content/exercises';
import { lessonTitles } from '../../content/lessons';
import { localeOf, wordsFor } from '../../i18n';
import { placeIn } from './place';

/** For the build: where a step is in the lesson that the page is about. */
export async function placeOf(params: AstroGlobal['params'], id: string): Promise<StepPlace> {
  const [locale, lesson] = [localeOf(params), params.id as LessonId];
  return placeIn(wordsFor(locale), lesson, (await lessonTitles(locale))[lesson], id);
}
