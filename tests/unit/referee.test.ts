import { reduceReferee } from '../../src/features/referee/reduce';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unopened } from '../../src/features/referee/state';
import { tellStanding } from '../../src/narration/game';
import { enter, entryOfKey } from '../../src/components/board-entry/cursor';
import { tellTotal } from '../../src/narration/board';
import { tellRuling, writeBoard } from '../../src/features/referee/words';
import { readPasted } from '../../src/components/paste/reading';
import { formatLink, formatPosition, parseLink, newGame, presets, replay } from '../../src/engine';
import { LOCALES, wordsFor } from '../../src/i18n';
import { anyPosition, positionOf, rulesWith } from './support/games';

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

describe('the referee’s state', () => {
  const after = (search, ...requests) => [{ kind: 'link', search }, ...requests].reduce(reduceReferee, unopened);
  const link = (...steps) => formatLink(after(...steps).game);
  const START = 'position=4.4.4.4.4.4.0-4.4.4.4.4.4.0-a&rules=standard';

  test('a move after an illegal one replaces it', () => {
    expect(link('moves=a3.a3.a1', { kind: 'tap', cell: 5 })).toBe(`${START}&moves=a3.a6`);
  });

  test('undo brings back a game that an edit replaced', () => {
    const edit = (count) => ({ kind: 'count', cell: 0, count });
    expect(link('moves=a3.a6', edit(1), edit(12), { kind: 'undo' })).toBe(`${START}&moves=a3.a6`);
  });

  test.each([{ kind: 'restart' }, { kind: 'read', text: '1.1.1.1.1.1.0-1.1.1.1.1.1.0' }])(
    'undo brings back a copied board after $kind',
    (request) => {
      const copied = `position=${FACING_NOTHING}&rules=standard`;
      expect(link(copied, request, request, { kind: 'undo' })).toBe(copied);
      expect(link('', { kind: 'count', cell: 0, count: 9 }, request, { kind: 'undo' })).toBe(START.replace('4', '9'));
    },
  );

  test('a text with several readings changes nothing until one is picked, and Undo takes that back', () => {
    const read = { kind: 'read', text: '5 6 1 5 2 3 4\n2 3 0 1 4 5 7' };
    const { readings } = after('moves=a3', read);
    const reading = readings.find((each) => formatPosition(each.game.start) === '2.3.0.1.4.5.7-4.3.2.5.1.6.5-a');
    const { game } = reading;
    expect(link('moves=a3', read)).toBe(`${START}&moves=a3`);
    expect(after('moves=a3', read, { kind: 'pick', reading })).toMatchObject({ game, text: read.text });
    expect(link('moves=a3', read, { kind: 'pick', reading }, { kind: 'undo' })).toBe(`${START}&moves=a3`);
  });

  test('a link opens up to a word that is no move, and keeps what was given', () => {
    const { game, hasBoard, text, problem } = after('?moves=A3,a6.b7.b1');
    expect([formatLink(game), hasBoard, text]).toEqual([`${START}&moves=a3.a6`, true, 'moves=A3,a6.b7.b1']);
    expect(problem.error).toMatchObject({ code: 'unknown-move', number: 3 });
  });

  test('a change of rules refills only an untouched starting board', () => {
    const vying = { kind: 'rules', rules: presets.vying };
    expect(link('', vying)).toBe('position=6.6.6.6.6.6.0-6.6.6.6.6.6.0-a&rules=vying');
    expect(link(`position=${FACING_NOTHING}`, vying)).toBe(`position=${FACING_NOTHING}&rules=vying`);
  });

  test('redoing a move under other rules keeps earlier moves only if they come out the same', () => {
    const relay = { kind: 'redo-under', rules: rulesWith({ sowing: 'relay' }) };
    expect(link('moves=a3.a1', relay)).toBe(`${START}&sowing=relay&moves=a3.a1`);
    expect(link('moves=a1.b1', relay)).toBe(
      'position=0.5.5.5.5.4.0-4.4.4.4.4.4.0-b&rules=standard&sowing=relay&moves=b1',
    );
  });

  test('a count that makes too many stones is refused, and changes nothing', () => {
    const { problem, game } = after('', { kind: 'count', cell: 2, count: 145 });
    expect([problem.error.code, formatLink(game)]).toEqual(['too-many-stones', START]);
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
    fc.property(anyPosition, fc.boolean(), fc.boolean(), (position, isMirrored, isReadMirrored) => {
      const text = writeBoard(wordsFor(locale), position, isMirrored);
      const { isOwn, readings } = readPasted(text, {
        game: newGame(presets.standard),
        isMirrored: isReadMirrored,
      });
      expect([isOwn, formatPosition(readings[0].game.start)]).toEqual([true, formatPosition(position)]);
    }),
  );
});

test('with 12 stones a pit, counts that are not yet entered give way to those that are', () => {
  const counts = [14, 14, 0, 13, 13, 13, 9, 12, 12, 12, 12, 12, 0, 8];
  const opened = reduceReferee(unopened, { kind: 'link', search: 'stones=12' });
  const copied = counts.reduce((state, count, cell) => reduceReferee(state, { kind: 'count', cell, count }), opened);
  expect([copied.game.start.board, copied.problem]).toEqual([counts, undefined]);
  expect(reduceReferee(copied, { kind: 'count', cell: 2, count: 1 }).problem.error.code).toBe('too-many-stones');
});

test('three counts typed into one pit are refused, and change no other', () => {
  const typed = [1, 10, 103].reduce(
    (state, count) => reduceReferee(state, { kind: 'count', cell: 0, count }),
    reduceReferee(unopened, { kind: 'link', search: '' }),
  );
  expect(typed.game.start.board).toEqual([10, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
  expect(typed.problem.error.code).toBe('too-many-stones');
});

test('a link says that a game was ended early only where its result is settled', () => {
  const isEnded = (search) => reduceReferee(unopened, { kind: 'link', search }).hasStopped;
  expect(isEnded('position=1.2.0.2.3.1.24-2.1.3.0.1.2.6-a&moves=a5&stopped=true')).toBe(true);
  expect(isEnded('moves=a5&stopped=true')).toBeUndefined();
});
