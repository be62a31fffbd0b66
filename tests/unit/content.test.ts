import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { authoredPosition } from '../../src/content/positions';
import {
  allExercises,
  exercisesOf,
  findExercise,
  findShow,
  isBonus,
  LESSONS,
  stepsOf,
} from '../../src/content/exercises';
import { checkExercise } from '../../src/content/exercises/check';
import { formatPosition, play, totalStones } from '../../src/engine';
import { exerciseOf } from './support/exercises';
import { localesWith } from './support/languages';

const idsIn = (text, tag) => [...text.matchAll(new RegExp(`<${tag} id="([^"]+)"`, 'g'))].map(([, id]) => id);

describe.each(LESSONS.flatMap((lesson) => localesWith(`/learn/${lesson}/`).map((locale) => [locale, lesson])))(
  '%s/%s',
  (locale, lesson) => {
    const text = readFileSync(`src/i18n/${locale}/lessons/${lesson}.mdx`, 'utf8');

    test('sets its steps in order, then its recap, and then whatever is good to know', () => {
      expect(idsIn(text, '(?:Show|Exercise|Game|Explorer)')).toEqual(stepsOf(lesson).map(({ id }) => id));
      expect(idsIn(text.split('</Recap>')[1], 'Exercise')).toEqual(
        stepsOf(lesson)
          .filter(isBonus)
          .map(({ id }) => id),
      );
      expect(text.trim()).toMatch(/<\/Recap>(\s+<Exercise.+<\/Exercise>)?(\s+<GoodToKnow>.+<\/GoodToKnow>)?$/s);
    });

    test.skipIf(stepsOf(lesson)[0].isGame)('shows a rule first, and has three to seven exercises', () => {
      expect(stepsOf(lesson)[0]).toHaveProperty('show');
      expect(exercisesOf(lesson).length).toBeGreaterThanOrEqual(3);
      expect(exercisesOf(lesson).length).toBeLessThanOrEqual(7);
    });

    test('gives every heading an explicit id of its own', () => {
      const ids = [...idsIn(text, 'Heading'), ...idsIn(text, 'Exercise')];
      expect(text).not.toMatch(/^#/m);
      expect(ids).toEqual([...new Set(ids)]);
    });
  },
);

test('no two exercises share an id', () => {
  expect(new Set(allExercises.map(({ id }) => id)).size).toBe(allExercises.length);
});

test.each(allExercises.map((exercise) => [exercise.id, exercise]))(
  '%s uses a whole set of stones',
  (_, { position, rules }) => {
    expect(totalStones(position.board)).toBe(rules.stones * 12);
  },
);

const compared = LESSONS.flatMap(stepsOf).filter(({ show }) => show?.compare);

test.each(compared.map(({ id }) => id))('each result of the %s comparison is different', (id) => {
  const { position, pits, rules } = findShow(id);
  expect(new Set(rules.map((each) => formatPosition(play(position, pits[0], each).position))).size).toBe(rules.length);
});

test('an author’s mistake is thrown with a hint', () => {
  const check = (position, goal) => () => checkExercise(exerciseOf(position, goal));
  expect(() => findExercise('nope')).toThrow('Add it to');
  expect(() => authoredPosition('4.4')).toThrow('Write it like');
  expect(check('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'capture' })).toThrow('has no answer');
  expect(check('0.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'landing', pit: 1 })).toThrow('which is empty');
  expect(check('0.0.0.0.0.0.24-4.4.4.4.4.4.0-a', { kind: 'capture' })).toThrow('game is over');
});
