import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOver, legalPits, mirror, otherSide, play, storeOf } from '../../../src/engine';
import { BOARD_BYTES, load, pits, searchRulesOf, sow } from '../../../src/engine/solver/boards';
import { Endgames, endgameBytes, endgameSlot } from '../../../src/engine/solver/endgames';
import { Table, entryOf, highOf, lowOf } from '../../../src/engine/solver/table';
import { minimax } from './minimax';
import { anyPosition, anyRules, combinations, positionOf } from '../support/games';
import { thinned } from '../support/sample';

const bigPit = fc
  .tuple(fc.nat(12), fc.integer({ min: 26, max: 131 }), fc.constantFrom('a', 'b'))
  .map(([cell, count, turn]) => ({ board: Array.from({ length: 14 }, (_, at) => (at === cell ? count : 1)), turn }));

test('the packed board sows as the engine does, however full a pit is', () => {
  fc.assert(
    fc.property(fc.oneof(anyPosition, bigPit), anyRules, (before, anyEnding) => {
      // The search scores leftovers itself, so they are left in place here.
      const rules = { ...anyEnding, leftovers: 'uncounted' };
      for (const pit of legalPits(before, rules)) {
        const { position, summary } = play(before, pit, rules);
        const again = summary.landing === 'store' && rules.extra === 'store';
        const banked = position.board[storeOf(before.turn)] - before.board[storeOf(before.turn)];
        const { board } = (again ? before.turn : otherSide(before.turn)) === 'a' ? position : mirror(position);
        load(before);
        expect(sow(0, pit - 1, searchRulesOf(rules))).toBe(banked * 2 + Number(again));
        expect([...pits.slice(BOARD_BYTES, 2 * BOARD_BYTES)]).toEqual(
          board.slice(0, 6).concat(0, 0, board.slice(7, 13), 0, 0),
        );
      }
    }),
    { numRuns: 300 },
  );
});

test('the table tells apart boards that differ only in the high bits of a pit', () => {
  const table = new Table(new Int32Array(16));
  load(positionOf('1.0.0.129.0.0.0-0.0.0.0.0.1.0-a'));
  table.write(0, entryOf(-144, 144, 0, 1, 1));
  expect([lowOf(table.read(0)), highOf(table.read(0))]).toEqual([-144, 144]);
  for (const count of [1, 33, 65, 97]) {
    load(positionOf(`1.0.0.${count}.0.0.0-0.0.0.0.0.1.0-a`));
    expect(table.read(0)).toBe(0);
  }
});

test('every board of up to four stones has its own endgame slot, with no gaps', () => {
  const rows = (length, stones) =>
    length === 0
      ? [[]]
      : Array.from({ length: stones + 1 }, (_, n) => rows(length - 1, stones - n).map((rest) => [n, ...rest])).flat();
  const slots = rows(12, 4).map((row) => {
    load({ board: [...row.slice(0, 6), 0, ...row.slice(6), 0], turn: 'a' });
    return endgameSlot(
      0,
      row.reduce((sum, count) => sum + count),
    );
  });
  expect(slots.sort((a, b) => a - b)).toEqual(Array.from({ length: endgameBytes(4) }, (_, rank) => rank));
});

test('the endgame table agrees with plain minimax under every rule combination', () => {
  const boards = ['1.0.2.0.0.1.0-0.1.0.0.1.1.0', '0.1.0.1.2.0.0-0.0.1.0.2.0.0', '1.0.0.0.0.8.0-0.0.0.0.0.1.0'];
  const values = new Int8Array(endgameBytes(10));
  thinned(combinations(['capture', 'end', 'leftovers', 'sowing', 'extra'])).forEach((rules, index) => {
    // A table that is large enough for a lap takes longer, so only some rules get one.
    const stones = index % 23 === 0 ? 10 : 7;
    new Endgames(searchRulesOf(rules), values).fillTo(stones);
    for (const position of boards.flatMap((text) => [positionOf(`${text}-a`), positionOf(`${text}-b`)])) {
      const left = position.board.reduce((sum, count) => sum + count);
      if (left > stones || isOver(position, rules)) continue;
      load(position);
      expect(values[endgameSlot(0, left)]).toBe(Math.max(...minimax(position, rules).map(({ margin }) => margin)));
    }
  });
});
