import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SWITCHES, isOver, legalMoves, legalPits, marginOf, presets, startingPosition } from '../../../src/engine';
import { createSolver, solve, valueMoves } from '../../../src/engine/solver';
import { anyPosition, anyRules, combinations, positionOf, rulesWith } from '../support/games';
import { minimax } from './minimax';

// Any other switch, a new one included, may change a position's value.
const ruleSets = combinations(SWITCHES.filter((name) => name !== 'stones' && name !== 'pie'));
const midgame = positionOf('3.1.0.4.2.1.14-2.0.3.1.4.1.12-b');

const smallPosition = fc
  .record({
    cells: fc.array(fc.constantFrom(0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12), {
      minLength: 2,
      maxLength: 6,
      size: 'max',
    }),
    turn: fc.constantFrom('a', 'b'),
  })
  .map(({ cells, turn }) => {
    const board = [0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 5];
    for (const cell of cells) board[cell]++;
    return { board, turn };
  });

function expectMinimax(position, rules) {
  const expected = minimax(position, rules);
  expect(valueMoves(position, rules)).toEqual(expected);
  const best = solve(position, rules);
  expect(expected).toContainEqual(best);
  expect(best.margin).toBe(Math.max(...expected.map(({ margin }) => margin)));
}

describe('exact values', () => {
  test('agree with plain minimax under every rule combination, one after another', () => {
    fc.assert(
      fc.property(smallPosition, (position) => {
        for (const rules of ruleSets) if (!isOver(position, rules)) expectMinimax(position, rules);
      }),
      { numRuns: 15 },
    );
  });

  test('are within reach of a small board with no captures, whoever gets the leftovers', () => {
    for (const rules of combinations(['end', 'leftovers', 'extra'])) {
      const position = positionOf('1.0.2.0.2.1.18-2.0.1.3.0.1.17-a');
      const values = valueMoves(position, { ...rules, capture: 'none' }, { nodes: 2_000_000 });
      expect(values.filter(({ exact }) => !exact)).toEqual([]);
    }
  });

  test('agree with it whatever the rules say of stones and the swap', () => {
    const start = { board: [1, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0], turn: 'a' };
    for (const rules of ruleSets) {
      const expected = minimax(start, rules);
      for (const { stones, pie } of combinations(['stones', 'pie']))
        expect(valueMoves(start, { ...rules, stones, pie })).toEqual(expected);
    }
  });

  test('rules with no `extra` have extra turns', () => {
    const released = {
      stones: 4,
      capture: 'facing',
      end: 'either-row',
      leftovers: 'owner',
      sowing: 'single',
      pie: false,
    };
    expect(valueMoves(midgame, released)).toEqual(valueMoves(midgame, presets.standard));
    expect(valueMoves(midgame, released)).not.toEqual(valueMoves(midgame, { ...released, extra: 'none' }));
  });

  test.each([
    [1, 2],
    [2, 10],
    [3, 2],
  ])('with capture=empty and %i stones a pit, A wins by %i', (stones, margin) => {
    expect(solve(startingPosition(stones), rulesWith({ capture: 'empty' }))).toMatchObject({ margin, exact: true });
  });

  test('do not depend on the size of the tables', () => {
    const tiny = createSolver({ tableBits: 10, endgameStones: 4 });
    const position = positionOf('1.0.0.3.1.1.18-0.0.1.0.2.1.20-a');
    for (const rules of ruleSets) expect(valueMoves(position, rules)).toEqual(tiny.valueMoves(position, rules));
  });

  test('count a pit of more than 127 stones', () => {
    // A6 is A's only move. It empties A's row, and B sweeps.
    expect(solve(positionOf('0.0.0.0.0.1.0-0.0.0.143.0.0.0-a'), presets.standard).margin).toBe(-142);
  });

  test('are not changed by earlier estimates', () => {
    const { solve: solveAfresh } = createSolver({ tableBits: 18, endgameStones: 10 });
    const { margin } = solveAfresh(midgame, presets.standard);
    for (const nodes of [10, 300, 5000]) {
      solve(midgame, presets.standard, { nodes });
      expect(solve(midgame, presets.standard)).toMatchObject({ margin, exact: true });
    }
  });

  test.each(['0.0.0.0.0.0.24-0.0.0.0.0.0.24-end', '1.0.0.0.0.0.20-0.0.0.0.0.0.27-a'])('%s has none', (text) => {
    expect(() => solve(positionOf(text), presets.standard)).toThrow('over');
    expect(() => valueMoves(positionOf(text), presets.standard)).toThrow('over');
  });
});

describe('with a budget', () => {
  test('a search that runs out says so, and one that does not is exact', () => {
    const { margin } = solve(midgame, presets.standard);
    expect(solve(midgame, presets.standard, { nodes: 100 }).exact).toBe(false);
    expect(solve(midgame, presets.standard, { nodes: 1e6 })).toMatchObject({ margin, exact: true });
  });

  test('whatever is called exact is right', () => {
    const position = positionOf('1.0.0.2.1.1.19-0.0.2.1.0.1.20-a');
    for (const rules of ruleSets) {
      const truth = valueMoves(position, rules);
      for (const nodes of [0, 30, 300, 3000]) {
        const answers = [solve(position, rules, { nodes }), ...valueMoves(position, rules, { nodes })];
        expect(truth).toEqual(expect.arrayContaining(answers.filter(({ exact }) => exact)));
      }
    }
  });

  test('the answer does not depend on earlier searches', () => {
    const first = valueMoves(midgame, presets.standard, { nodes: 20_000 });
    valueMoves(midgame, presets.standard);
    expect(valueMoves(midgame, presets.standard, { nodes: 20_000 })).toEqual(first);
  });

  test.each([0, 50, 5000])('%i nodes are enough to take a big capture', (nodes) => {
    expect(solve(positionOf('2.3.0.1.4.5.0-4.3.2.17.4.3.0-a'), presets.standard, { nodes }).pit).toBe(1);
  });

  test('any position gets a legal move and a possible margin', () => {
    fc.assert(
      fc.property(anyPosition, anyRules, (position, rules) => {
        fc.pre(!isOver(position, rules));
        const { pit, margin } = solve(position, rules, { nodes: 500 });
        expect(legalPits(position, rules)).toContain(pit);
        expect(Math.abs(margin)).toBeLessThanOrEqual(144);
      }),
    );
  });

  test('a move that ends the game is valued exactly with no nodes at all', () => {
    const position = positionOf('1.0.0.3.0.0.18-0.0.0.0.4.0.22-a');
    const margin = marginOf(legalMoves(position, presets.standard)[0].position.board, 'a');
    expect(valueMoves(position, presets.standard, { nodes: 0 })[0]).toEqual({ pit: 1, margin, exact: true });
  });
});
