import { describe, expect, test } from 'vitest';
import { isOver, marginOf, presets, startingPosition, storeOf } from '../../../src/engine';
import { pick, seededRandom } from '../../../src/engine/random';
import { bestTurn, TURN_NODES, valueMoves } from '../../../src/engine/solver';
import { playPits } from '../../../src/engine/turns';
import { rulesWith } from '../support/games';
import { minimax } from './minimax';

const PIT_CELLS = [0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12];

function positionsWith(stones, rules, count) {
  return Array.from({ length: count }, (_, seed) => {
    const random = seededRandom(stones, seed);
    const board = Array(14).fill(0);
    for (let left = stones; left > 0; left--) board[pick(PIT_CELLS, random)]++;
    board[6] = Math.floor(random() * (48 - stones));
    board[13] = 48 - stones - board[6];
    return { board, turn: pick(['a', 'b'], random) };
  }).filter((position) => !isOver(position, rules));
}

/** The turn is whole, and each of its moves is a best one by `valuesOf`. */
function expectBest(position, rules, valuesOf, budget) {
  const { pits, margin, exact } = bestTurn(position, rules, budget);
  const moves = playPits(position, pits, rules);
  expect(exact).toBe(true);
  expect(moves.map(({ summary }) => summary.extraTurn)).toEqual(pits.map((_, at) => at < pits.length - 1));
  expect(Math.max(...valuesOf(position, rules).map((value) => value.margin))).toBe(margin);
  expect(valuesOf(moves.at(-1).before, rules).find(({ pit }) => pit === pits.at(-1)).margin).toBe(margin);
}

describe.each([
  ['Capture', presets.standard],
  ['Avalanche', presets.avalanche],
  ['other endings', rulesWith({ end: 'no-move', leftovers: 'emptier', capture: 'empty' })],
])('the best turn under %s', (_, rules) => {
  test.each([3, 6, 8, 10])(
    'agrees with plain minimax at %i stones',
    (stones) => {
      for (const position of positionsWith(stones, rules, stones > 8 ? 2 : 8))
        expectBest(position, rules, minimax, { nodes: TURN_NODES });
    },
    30_000,
  );

  test.each([14, 17, 20])(
    'agrees with valueMoves at %i stones',
    (stones) => {
      for (const position of positionsWith(stones, rules, 4)) expectBest(position, rules, valueMoves);
    },
    30_000,
  );
});

test('the standard opening comes from the book', () => {
  expect(bestTurn(startingPosition(4), presets.standard, { nodes: 0 })).toMatchObject({
    pits: [3, 6],
    margin: 8,
    exact: true,
  });
});

test('from the Avalanche start it stores 43 stones', () => {
  const { pits, isEveryTurn } = bestTurn(startingPosition(4), presets.avalanche, { nodes: TURN_NODES });
  expect(playPits(startingPosition(4), pits, presets.avalanche).at(-1).position.board[storeOf('a')]).toBe(43);
  expect(isEveryTurn).toBe(true);
}, 30_000);

test('with too many turns to list it says so, and still gives a long one', () => {
  const turn = bestTurn(startingPosition(6), presets.avalanche, { nodes: 20_000 });
  const { position } = playPits(startingPosition(6), turn.pits, presets.avalanche).at(-1);
  expect(turn).toMatchObject({ exact: false, isEveryTurn: false });
  expect(position.turn).not.toBe('a');
  expect(marginOf(position.board, 'a')).toBeGreaterThan(36);
});
