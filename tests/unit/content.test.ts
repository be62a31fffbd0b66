import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { authoredPosition } from '../../src/content/authoring';
import { comparisons } from '../../src/content/comparisons';
import { LESSONS, allExercises, exercisesOf, findExercise } from '../../src/content/exercises';
import { checkExercise } from '../../src/content/exercises/check';
import { formatPosition, replay, totalStones } from '../../src/engine';
import { LOCALES } from '../../src/i18n';
import { exerciseOf } from './support/exercises';

const idsIn = (text, tag) => [...text.matchAll(new RegExp(`<${tag} id="([^"]+)"`, 'g'))].map(([, id]) => id);

describe.each(LOCALES.flatMap((locale) => LESSONS.map((lesson) => [locale, lesson])))('%s/%s', (locale, lesson) => {
  const text = readFileSync(`src/content/lessons/${locale}/${lesson}.mdx`, 'utf8');

  test('sets its three to seven exercises, in order, and ends with a recap', () => {
    const ids = exercisesOf(lesson).map(({ id }) => id);
    expect(idsIn(text, 'Exercise')).toEqual(ids);
    expect(ids.length).toBeGreaterThanOrEqual(3);
    expect(ids.length).toBeLessThanOrEqual(7);
    expect(text.trim()).toMatch(/<\/Recap>$/);
  });

  test('gives every heading an explicit id of its own', () => {
    const ids = [...idsIn(text, 'Heading'), ...idsIn(text, 'Exercise')];
    expect(text).not.toMatch(/^#/m);
    expect(ids).toEqual([...new Set(ids)]);
  });
});

test('no two exercises share an id', () => {
  expect(new Set(allExercises.map(({ id }) => id)).size).toBe(allExercises.length);
});

test.each(allExercises.map((exercise) => [exercise.id, exercise]))(
  '%s uses a whole set of stones',
  (_, { position, rules }) => {
    expect(totalStones(position.board)).toBe(rules.stones * 12);
  },
);

test.each(Object.entries(comparisons))('each result of the %s comparison is different', (_, { games }) => {
  expect(new Set(games.map((game) => formatPosition(replay(game).position))).size).toBe(games.length);
});

test('an author’s mistake is thrown with a hint', () => {
  const check = (position, goal) => () => checkExercise(exerciseOf(position, goal));
  expect(() => findExercise('nope')).toThrow('Add it to');
  expect(() => authoredPosition('4.4')).toThrow('Write it like');
  expect(check('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'capture' })).toThrow('has no answer');
  expect(check('0.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'landing', pit: 1 })).toThrow('which is empty');
  expect(check('0.0.0.0.0.0.24-4.4.4.4.4.4.0-a', { kind: 'capture' })).toThrow('game is over');
});
