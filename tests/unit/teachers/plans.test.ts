import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PLANS } from '../../../src/components/teachers/plans';
import { LESSONS, allExercises } from '../../../src/content/exercises';
import { LOCALES } from '../../../src/i18n';
import { readSet } from '../support/sets';

const exerciseIds = allExercises.map(({ id }) => id);

describe.each(LOCALES.flatMap((locale) => PLANS.map((plan) => [locale, plan])))('%s %s', (locale, plan) => {
  const text = readFileSync(`src/content/prose/${locale}/plans/${plan}.mdx`, 'utf8');
  const found = (pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

  test('its steps fill the time exactly', () => {
    const minutes = found(/^\d+\. \*\*.*?\((\d+) /gm).map(Number);
    expect(minutes.reduce((sum, each) => sum + each)).toBe(parseInt(plan));
  });

  test('its links name real exercises, lessons and puzzles', async () => {
    expect(exerciseIds).toEqual(expect.arrayContaining(found(/\(\/embed\/(.+?)\/\)/g)));
    expect(LESSONS).toEqual(expect.arrayContaining(found(/\?lesson=(.+?)\)/g)));
    const sets = await Promise.all(found(/\?(puzzles=.+?)\)/g).map((search) => readSet(search)));
    expect(new Set(sets.map(({ value }) => value?.puzzles.length))).toEqual(new Set([6]));
  });
});

test('no exercise takes the route of another embed', () => {
  expect(exerciseIds.filter((id) => ['set', 'lesson'].includes(id))).toEqual([]);
});
