import { expect, test } from 'vitest';
import { findExercise } from '../../src/content/exercises';
import { valueMoves } from '../../src/engine/solver';
import { outcome } from './support/exercises';

test('in "habits can be wrong" the extra turn loses and the capture wins', () => {
  const exercise = findExercise('break-the-habit');
  expect(valueMoves(exercise.position, exercise.rules)).toMatchObject([
    { pit: 3, margin: -4, exact: true },
    { pit: 4, margin: 2, exact: true },
  ]);
  expect([outcome(exercise, 'A3'), outcome(exercise, 'A4')]).toEqual(['open goOn', 'solved right settled']);
});

test.each([
  ['move-the-pile', ['A2'], 'solved'],
  ['spoil-their-count', ['A6'], 'solved'],
  ['spoil-their-count', ['A5'], 'solved'],
  ['store-outward', ['A4'], 'open'],
  ['store-outward', ['A5', 'A4'], 'open'],
])('%s after %j is %s', (id, words, result) => expect(outcome(findExercise(id), ...words).split(' ')[0]).toBe(result));
