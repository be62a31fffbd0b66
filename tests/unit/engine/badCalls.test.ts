import { expect, test } from 'vitest';
import * as engine from '../../../src/engine';
import * as solver from '../../../src/engine/solver';

const { newGame, parsePosition, play, presets, startingPosition } = engine;
const { chooseAction, createSolver, solve, valueMoves } = solver;
const [start, rules] = [startingPosition(4), presets.standard];
const game = newGame(rules);
const withBoard = (...counts) => ({ board: Object.assign([...start.board], counts), turn: 'a' });

// prettier-ignore
test.each([
  [() => play(start, 1, 'avalanche'), TypeError, /^rules must be an object/],
  [() => play(start, 1), TypeError, /^rules/],
  [() => play(start, 1, { ...rules, capture: 'all' }), RangeError, /^rules\.capture/],
  [() => play(start, '3', rules), TypeError, /^pit must be one of 1, 2, 3, 4, 5, 6, not "3"/],
  [() => play(withBoard(0), 1, rules), RangeError, /^pit 1 is not a legal move/],
  [() => play(parsePosition('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a'), 1, rules), TypeError, /^position is a parse result/],
  [() => play({ board: Array(12).fill(4), turn: 'a' }, 1, rules), RangeError, /^position\.board must be a list of 14/],
  [() => play(withBoard(2.5), 1, rules), RangeError, /^position\.board\[0\]/],
  [() => solve(withBoard(256), rules), RangeError, /^position\.board\[0\]/],
  [() => solve(withBoard(100, 100), rules), RangeError, /at most 144 stones/],
  [() => play({ ...start, turn: 'A' }, 1, rules), RangeError, /^position\.turn/],
  [() => solve(start, 'standard'), TypeError, /^rules/],
  [() => solve(start, rules, 1000), TypeError, /^budget/],
  [() => valueMoves(start, rules, { node: 1000 }), TypeError, /^budget has no node/],
  [() => solve(start, rules, { nodes: NaN }), RangeError, /^budget\.nodes/],
  [() => createSolver({ tableBits: 8, endgameStones: 2 }).solve(start, rules, 1000), TypeError, /^budget/],
  [() => chooseAction(game, 'easy', { seed: 1 }), RangeError, /^opponent/],
  [() => chooseAction(game, 4, { seed: 1 }), RangeError, /^opponent/],
  [() => chooseAction({ ...game, actions: ['a3'] }, 1, { seed: 1 }), TypeError, /^game\.actions\[0\]/],
])('%s is refused', (call, kind, message) => {
  expect(call).toThrow(kind);
  expect(call).toThrow(message);
});

test.each(Object.entries({ ...engine, ...solver }).filter(([, value]) => typeof value === 'function'))(
  '%s names an argument that is null',
  (_, call) => expect(() => call(null)).toThrow(/^\w+(\[0\])? must be .*, not null$/),
);

test('rules that were written before the extra switch still work', () => {
  expect(play(start, 3, { ...rules, extra: undefined }).summary.extraTurn).toBe(true);
});
