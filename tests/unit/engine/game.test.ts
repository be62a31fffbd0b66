import { expect, test } from 'vitest';
import { formatPosition, legalPart, newGame, parseLink, personAt, presets, replay, sideOf } from '../../../src/engine';

const stateOf = (link) => replay(parseLink(link).value);

test.each([
  ['pie=true', false],
  ['pie=true&moves=a3', false],
  ['pie=true&moves=a3.a6', true],
  ['pie=true&moves=a1', true],
  ['rules=vying&moves=a2', true],
  ['moves=a1', false],
  ['pie=true&moves=a1.swap', false],
  ['pie=true&moves=a1.b3', false],
  ['pie=true&moves=a1.b1.a2', false],
  ['pie=true&position=4.4.4.4.4.3.1-4.4.4.4.4.4.0-a&moves=a1', false],
  ['pie=true&position=4.4.4.4.4.4.0-4.4.4.4.4.4.0-b', false],
])('after %s the swap is on offer: %s', (link, canSwap) => expect(stateOf(link).canSwap).toBe(canSwap));

test('a swap changes the people and leaves the stones', () => {
  const state = stateOf('pie=true&moves=a3.a6.swap');
  expect(formatPosition(state.position)).toBe('4.4.0.5.5.0.2-5.5.5.5.4.4.0-b');
  expect([personAt('b', state.swapped), sideOf('second', state.swapped)]).toEqual(['first', 'a']);
  expect([personAt('b', false), sideOf('first', false)]).toEqual(['second', 'a']);
  const people = stateOf('pie=true&moves=a3.a6.swap.b1.a1').steps.map(({ person }) => person);
  expect(people).toEqual(['first', 'first', 'second', 'first', 'second']);
});

test.each([
  ['moves=a3.a3.a1', 1, 'empty'],
  ['moves=a3.b1', 1, 'other-row'],
  ['moves=a1.swap', 1, 'no-swap'],
  ['pie=true&moves=a1.swap.swap', 2, 'no-swap'],
  ['position=0.0.0.0.0.1.23-0.2.0.0.2.0.20-a&moves=a6.b2', 1, 'over'],
])('%s stops at action %i: %s', (link, index, reason) => {
  const { illegal, steps } = stateOf(link);
  expect(illegal).toMatchObject({ index, reason });
  expect(steps).toHaveLength(index);
  const game = parseLink(link).value;
  expect(legalPart(game)).toEqual({ ...game, actions: game.actions.slice(0, index) });
});

test('a new game has the stones that its rules ask for, and no moves', () => {
  const { start, actions } = newGame(presets.vying);
  expect([formatPosition(start), actions]).toEqual(['6.6.6.6.6.6.0-6.6.6.6.6.6.0-a', []]);
});
