import type { GetStaticPaths } from 'astro';
import { getEntry } from 'astro:content';
import type { CollectionEntry } from 'astro:content';
import { pathsOf } from '../i18n';
import type { Locale } from '../i18n';
import type { Exercise } from '../tutor';
import type { StepSource } from './authoring';
import { exercisesOf, isBonus, LESSONS, stepsOf } from './exercises';
import type { LessonId } from './exercises';

export interface Lesson {
  readonly id: LessonId;
  readonly entry: CollectionEntry<'lessons'>;
  readonly steps: readonly StepSource[];
  readonly exercises: readonly Exercise[];
  /** The ids of the steps that earn its stars. */
  readonly graded: readonly string[];
  /** The ids of the steps that follow them. */
  readonly bonus: readonly string[];
}

export function lessonsIn(locale: Locale): Promise<Lesson[]> {
  return Promise.all(
    LESSONS.map(async (id) => {
      const entry = await getEntry('lessons', `${locale}/${id}`);
      if (!entry) throw new Error(`The lesson src/i18n/${locale}/lessons/${id}.mdx is missing.`);
      const steps = stepsOf(id);
      const graded = steps.flatMap((step) => ('show' in step || isBonus(step) ? [] : step.id));
      return {
        id,
        entry,
        steps,
        exercises: exercisesOf(id),
        graded,
        bonus: steps.filter(isBonus).map((step) => step.id),
      };
    }),
  );
}

/** A page for each lesson, in each language that has it. Its `index` prop is the lesson's place in `lessonsIn`. */
export const lessonPaths: GetStaticPaths = ({ routePattern }) =>
  LESSONS.flatMap((id, index) =>
    pathsOf(routePattern.replace('[id]', id)).map(({ params }) => ({ params: { ...params, id }, props: { index } })),
  );

export const lessonTitles = async (locale: Locale): Promise<Record<string, string>> =>
  Object.fromEntries((await lessonsIn(locale)).map(({ id, entry }) => [id, entry.data.title]));
