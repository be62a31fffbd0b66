import type { GetStaticPaths } from 'astro';
import { getEntry } from 'astro:content';
import type { CollectionEntry } from 'astro:content';
import { localePaths } from '../i18n';
import type { Locale } from '../i18n';
import type { Exercise } from '../tutor';
import { LESSONS, exercisesOf } from './exercises';
import type { LessonId } from './exercises';

export interface Lesson {
  readonly id: LessonId;
  /** Counted from 1. */
  readonly number: number;
  readonly entry: CollectionEntry<'lessons'>;
  readonly exercises: readonly Exercise[];
}

export function lessonsIn(locale: Locale): Promise<Lesson[]> {
  return Promise.all(
    LESSONS.map(async (id, index) => {
      const entry = await getEntry('lessons', `${locale}/${id}`);
      if (!entry) throw new Error(`The lesson src/content/lessons/${locale}/${id}.mdx is missing.`);
      return { id, number: index + 1, entry, exercises: exercisesOf(id) };
    }),
  );
}

/** A page for each lesson in each language. Its `index` prop is the lesson's place in `lessonsIn`. */
export const lessonPaths: GetStaticPaths = () =>
  localePaths().flatMap(({ params }) => LESSONS.map((id, index) => ({ params: { ...params, id }, props: { index } })));
