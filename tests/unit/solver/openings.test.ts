import { expect, test } from 'vitest';
import { frontierOf } from '../../../scripts/openings/frontier';
import { rankedOpenings } from '../../../src/content/openings';
import { legalMoves, mirror, presets, startingPosition, stonesInPits } from '../../../src/engine';
import { solve, valueMoves } from '../../../src/engine/solver';
import { bookKey, bookValues } from '../../../src/engine/solver/book';
import book from '../../../src/engine/solver/book.json';
import { bookless } from '../../../src/engine/solver/solver';
import { positionOf, rulesWith } from '../support/games';

const rules = presets.standard;
const start = startingPosition(4);
const positions = Object.keys(book).map((key) => positionOf(`${key.replace('-', '.0-')}.0-a`));

test('every first turn has its exact value and a reply', () => {
  expect(rankedOpenings.map(({ moves, margin }) => `${moves} ${margin}`).join(', ')).toBe(
    'a3.a6 8, a6 4, a3.a5 4, a3.a4 2, a3.a2 0, a4 -2, a3.a1 -6, a5 -8, a2 -10, a1 -14',
  );
  for (const { reply } of rankedOpenings) expect(reply).toMatch(/^b\d(\.b\d)*$/);
});

test('the smallest budget gets the book’s answer, from either side, and only under its rules', () => {
  const budget = { nodes: 10 };
  expect(valueMoves(start, rules, budget)[0]).toEqual({ pit: 1, margin: -14, exact: true });
  expect(solve(mirror(start), rulesWith({ pie: true }), budget)).toEqual({ pit: 3, margin: 8, exact: true });
  for (const changes of [{ capture: 'empty' }, { extra: 'none' }, { end: 'no-move' }])
    expect(solve(start, rulesWith(changes), budget).exact).toBe(false);
});

test('each entry has just the legal moves, and agrees with the entries that they lead to', () => {
  const wrong = positions.filter((position) => {
    const [moves, values] = [legalMoves(position, rules), bookValues(position, rules)];
    const disagrees = ({ position: next, summary }, place) => {
      const best = bookValues(next, rules)?.reduce((most, { margin }) => Math.max(most, margin), -99);
      return (
        values[place].pit !== summary.from + 1 ||
        (best !== undefined && values[place].margin !== (summary.extraTurn ? best : 0 - best))
      );
    };
    return moves.length !== values.length || moves.some(disagrees);
  });
  expect(wrong.map(bookKey)).toEqual([]);
});

test('its emptiest boards agree with a fresh search', () => {
  const emptiest = [...positions].sort((one, other) => stonesInPits(one.board) - stonesInPits(other.board));
  for (const position of emptiest.slice(0, 2))
    expect(bookless.solve(position, rules).margin).toBe(solve(position, rules).margin);
});

test('the script starts with the first turns, and goes on from whatever the book has', () => {
  expect(frontierOf({})).toHaveLength(10);
  expect(frontierOf(book).filter((position) => bookKey(position) in book)).toEqual([]);
});
