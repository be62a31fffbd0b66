import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draftOf, reduceDraft } from '../../../src/state/analysis/draft';
import { tellStanding } from '../../../src/narration/game';
import { enter, entryOfKey } from '../../../src/components/board-entry/cursor';
import { tellTotal } from '../../../src/narration/board';
import { tellRuling, writeBoard } from '../../../src/features/analysis/words';
import { readPasted } from '../../../src/components/paste/readPasted';
import { formatPosition, parseLink, newGame, presets, replay, startingPosition } from '../../../src/engine';
import { LOCALES, wordsFor } from '../../../src/i18n';
import { anyPosition, positionOf } from '../support/games';

const t = wordsFor('en');
const FACING_NOTHING = '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a';
const EMPTY_ROW = '0.0.0.0.0.0.23-3.0.0.2.0.0.20';

describe('a board with an empty row', () => {
  test.each([
    [`${EMPTY_ROW}-b`, 'Player B wins, 25 to 23.'],
    ['0.0.0.0.0.0.24-0.0.0.0.0.0.24-end', 'It is a tie, 24 each.'],
    ['4.4.4.4.4.4.0-4.4.4.4.4.4.0-end', 'Choose who moves'],
  ])('%s is told', (text, words) => {
    expect(tellStanding(t, replay(parseLink(`position=${text}`).value), presets.standard)).toContain(words);
  });
});

test.each([
  ['4.4.4.4.4.4.0-4.4.4.4.4.4.0', false, '48 stones in all.'],
  ['4.4.4.4.4.3.0-4.4.4.4.4.4.0', true, '47 stones in all. That is unusual'],
  ['6.6.6.6.6.6.0-6.6.6.6.6.6.0', true, 'fits a game with 6 a pit'],
])('the total of %s', (text, isUnusual, words) => {
  expect(tellTotal(t, positionOf(text).board, presets.standard)).toEqual({
    isUnusual,
    text: expect.stringContaining(words),
  });
});

describe('copying a board', () => {
  function entered(cell, entries) {
    const board = Array(14).fill('_');
    const { cell: end } = entries.reduce(
      (at, entry) => {
        const { cursor, count } = enter(at, entry);
        if (count !== undefined) board[at.cell] = count;
        return cursor;
      },
      { cell },
    );
    return [board.slice(cell, cell + 6).join(' '), end];
  }

  test.each([
    [0, '3,0,5,1,0,2', '3 0 5 1 0 2', 5],
    [0, '3, 0,  12 / 1', '3 0 12 1 _ _', 3],
    [7, '3', '3 _ _ _ _ _', 7],
    [12, '1 2 3 4', '1 2', undefined],
  ])('from hollow %i the keys %j give %s', (cell, keys, counts, end) => {
    expect(entered(cell, [...keys].map(entryOfKey))).toEqual([counts, end]);
  });

  test('the pad moves on after a digit, and stops at the last store', () => {
    const [ten, digit] = [{ kind: 'ten' }, (digit) => ({ kind: 'padDigit', digit })];
    expect(entered(11, [digit(4), ten, digit(2), ten, ten, digit(0), digit(9)])).toEqual(['4 12 20', undefined]);
  });
});

test.each([
  ['', 'Tap the pit that Player A plays, and get the ruling.'],
  ['moves=a3', 'Player A moves again: the last stone fell in the store.'],
  ['moves=a3&extra=none', 'These rules have no extra turns, so Player B moves.'],
  ['moves=a1', 'No capture: A5 was not empty, so Player B moves.'],
  ['moves=a6', 'No capture: B3 is on the other side, so Player B moves.'],
  [`position=${FACING_NOTHING}&moves=a1`, 'No capture: B5 is empty too, so the stone stays in A2.'],
  [`position=${FACING_NOTHING}&moves=a1&capture=empty`, 'Player A captures 1 stone from A2.'],
  [`position=${FACING_NOTHING}&moves=a1&capture=none`, 'These rules have no captures, so the stone stays in A2.'],
  [
    'position=1.0.2.0.0.0.20-2.0.0.0.3.0.20-a&capture=only-theirs&moves=a1',
    'Player A captures 3 stones from B5, and the stone in A2 stays.',
  ],
  ['position=2.4.1.3.6.3.6-3.0.4.2.5.3.6-a&capture=either-side&moves=a6', 'Player A captures 7 stones from B2 and A5.'],
  [`position=${EMPTY_ROW}-b`, 'Game over: Player B wins, 25 to 23.'],
])('the ruling on ?%s is “%s”', (link, ruling) => {
  const game = parseLink(link).value;
  expect(tellRuling(t, replay(game), game.rules)).toBe(ruling);
});

test.each(LOCALES)('in %s, a board that is copied as text pastes back without a question', (locale) => {
  fc.assert(
    fc.property(anyPosition, fc.boolean(), (position, isMirrored) => {
      const { kind, game } = readPasted(writeBoard(wordsFor(locale), position, isMirrored), newGame(presets.standard));
      expect([kind, formatPosition(game.start), game.actions]).toEqual(['game', formatPosition(position), []]);
    }),
  );
});

test('Arabic digits and commas are read as any others', () => {
  const read = (text) => readPasted(text, newGame(presets.standard));
  expect(read('٢، ٣، ٠، ١، ٤، ٥، ٦\n٤، ٣، ٢، ٥، ٤، ٣، ٦').lines).toEqual(
    read('2, 3, 0, 1, 4, 5, 6\n4, 3, 2, 5, 4, 3, 6').lines,
  );
});

const setCount = (draft, cell, count) => reduceDraft(draft, { kind: 'count', cell, count });

test('with 12 stones a pit, counts that are not yet entered give way to those that are', () => {
  const counts = [14, 14, 0, 13, 13, 13, 9, 12, 12, 12, 12, 12, 0, 8];
  const copied = counts.reduce((draft, count, cell) => setCount(draft, cell, count), draftOf(startingPosition(12)));
  expect([copied.position.board, copied.isTooFull]).toEqual([counts, undefined]);
  expect(setCount(copied, 2, 1)).toEqual({ ...copied, isTooFull: true });
});

test('three counts typed into one pit are refused, and change no other', () => {
  const typed = [1, 10, 103].reduce((draft, count) => setCount(draft, 0, count), draftOf(startingPosition(4)));
  expect([typed.position.board, typed.isTooFull]).toEqual([[10, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0], true]);
});
