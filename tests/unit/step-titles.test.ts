import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LESSONS, stepsOf } from '../../src/content/exercises';
import { FIRST_LESSONS } from '../../src/content/trail';
import { stepTitles } from '../../src/features/lesson/stepTitles';
import { LOCALES, wordsFor } from '../../src/i18n';
import { localesWith } from './support/languages';

const bodyOf = (locale, id) => readFileSync(`src/i18n/${locale}/lessons/${id}.mdx`, 'utf8');

test.each(LESSONS.flatMap((id) => localesWith(`/learn/${id}/`).map((locale) => [id, locale])))(
  'each step of %s has a title of its own in %s',
  (id, locale) => {
    const lesson = { entry: { body: bodyOf(locale, id) }, steps: stepsOf(id), bonus: [] };
    const steps = stepTitles(wordsFor(locale), lesson);
    expect(steps.filter(({ title }, at) => !title || steps.findIndex((step) => step.title === title) < at)).toEqual([]);
  },
);

test('the first lessons, whose boards have no labels, name no pit', () => {
  const bodies = LOCALES.flatMap((locale) => FIRST_LESSONS.map((id) => bodyOf(locale, id)));
  expect(bodies.join().match(/\b[AB][1-6]\b/g)).toBeNull();
});
