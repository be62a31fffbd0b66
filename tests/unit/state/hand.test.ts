import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isSecondTap } from '../../../src/browser/taps';
import { formatMoves, newGame, parseLink, replay, totalStones } from '../../../src/engine/core';
import { canStop, canUndo, gameSoFar, inHand, isStopped, reduceGame } from '../../../src/state/game/hand';
import { anyRules } from '../support/games';

const after = (link, ...requests) =>
  requests.reduce((hand, request) => reduceGame(hand, request), inHand(parseLink(link).value));
const movesOf = (hand) => formatMoves(gameSoFar(hand).actions);
const tap = (cell) => ({ kind: 'tap', cell });
const jump = (at) => ({ kind: 'jump', at });
const [undo, redo, swap, stay, playOn] = ['undo', 'redo', 'swap', 'stay', 'playOn'].map((kind) => ({ kind }));

describe('under the pie rule', () => {
  const OFFER = 'pie=true&moves=a1';

  test.each([
    ['Undo takes back the Stay, and the offer stands again', [stay, undo, swap], 'a1.swap'],
    ['a second Undo takes back the opening', [stay, undo, undo], ''],
    ['Undo takes back a move made after the Stay, and not the Stay', [stay, tap(7), undo, swap], 'a1'],
    ['a new opening brings a new offer', [stay, tap(7), jump(0), tap(1), swap], 'a2.swap'],
    ['Stay drops a swap that was undone', [swap, undo, stay, redo], 'a1'],
  ])('%s', (_, requests, moves) => expect(movesOf(after(OFFER, ...requests))).toBe(moves));

  test('a Stay can be undone even when the computer opened', () => {
    const [offered, stayed] = [after(OFFER), after(OFFER, stay)];
    expect([offered, stayed].map((hand) => canUndo(hand, replay(hand.game), 'first'))).toEqual([false, true]);
  });
});

test.each([
  ['a jump keeps the later moves', [jump(1), redo, redo], 'a3.a6.b1'],
  ['a move replaces them', [jump(1), tap(0), redo], 'a3.a1'],
  ['playing on lets go of them', [jump(1), playOn, redo], 'a3'],
  ['a refused tap keeps them', [jump(1), tap(2), tap(6), tap(8), redo], 'a3.a6'],
])('%s', (_, requests, moves) => expect(movesOf(after('moves=a3.a6.b1', ...requests))).toBe(moves));

describe('stopping at a majority', () => {
  const AHEAD = 'position=1.2.0.2.3.1.24-2.1.3.0.1.2.6-a';
  const stop = { kind: 'stop' };

  test('is offered with over half of the stones, not with half', () => {
    const hands = [after(AHEAD), after(AHEAD, tap(4)), after(AHEAD, tap(4), stop)];
    expect(hands.map((hand) => canStop(hand, replay(hand.game)))).toEqual([false, true, false]);
    expect(isStopped(after(AHEAD, stop))).toBe(false);
  });

  test('ends the game until it is undone', () => {
    expect(after(AHEAD, tap(4), stop, tap(7)).refused.reason).toBe('over');
    expect(movesOf(after(AHEAD, tap(4), stop, undo, tap(7)))).toBe('a5.b1');
  });
});

test('whatever is asked, the game stays legal and keeps its stones', () => {
  const request = fc.oneof(
    { arbitrary: fc.nat(13).map(tap), weight: 6 },
    fc.constantFrom(undo, redo, swap, stay, playOn, jump(0)),
  );
  fc.assert(
    fc.property(anyRules, fc.array(request, { maxLength: 60, size: 'max' }), (rules, requests) => {
      const hand = requests.reduce((state, next) => reduceGame(state, next), inHand(newGame(rules)));
      expect(replay(hand.game).illegal).toBeUndefined();
      expect(hand.at).toBeLessThanOrEqual(hand.game.actions.length);
      expect(totalStones(replay(gameSoFar(hand)).position.board)).toBe(rules.stones * 12);
    }),
  );
});

test.each([
  ['a double click', { count: 2, time: 450 }, true],
  ['a quick third click', { count: 3, time: 300 }, true],
  ['steady clicking', { count: 3, time: 900 }, false],
  ['a single click', { count: 1, time: 100 }, false],
  ['a double tap on iOS', { count: 1, time: 200, isTouch: true }, true],
  ['a later tap', { count: 1, time: 500, isTouch: true }, false],
  ['a quick tap on the next pit', { count: 1, time: 200, isTouch: true, x: 44 }, false],
  ['a child’s second tap on the same button', { count: 1, time: 200, isTouch: true, x: -35 }, true],
  ['a key', { count: 0, time: 10, isTouch: true }, false],
])('%s repeats the last tap: %j, %s', (_, next, isSecond) => {
  const last = { x: 0, y: 0, time: 0, count: 1, isTouch: false, box: { left: -40, right: 10, top: -9, bottom: 9 } };
  expect(isSecondTap({ ...last, ...next }, last)).toBe(isSecond);
});
