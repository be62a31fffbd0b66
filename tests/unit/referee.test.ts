import { describe, expect, test } from 'vitest';
import { reduceReferee, unopened } from '../../src/components/referee/state';
import { tellStanding } from '../../src/narration/game';
import { tellTotal } from '../../src/components/referee/words';
import { formatLink, formatPosition, parseLink, presets, replay } from '../../src/engine';
import { wordsFor } from '../../src/i18n';
import { positionOf, rulesWith } from './support/games';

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
    const edit = (text) => ({ kind: 'count', cell: 0, text });
    expect(link('moves=a3.a6', edit('1'), edit('12'), { kind: 'undo' })).toBe(`${START}&moves=a3.a6`);
  });

  test.each([{ kind: 'restart' }, { kind: 'read', text: '1.1.1.1.1.1.0-1.1.1.1.1.1.0', source: 'text' }])(
    'undo brings back a copied board after $kind',
    (request) => {
      const copied = `position=${FACING_NOTHING}&rules=standard`;
      expect(link(copied, request, request, { kind: 'undo' })).toBe(copied);
      expect(link('', { kind: 'count', cell: 0, text: '9' }, request, { kind: 'undo' })).toBe(START.replace('4', '9'));
    },
  );

  test.each(['-3', '200'])('moves wait until a count of %s is fixed', (text) => {
    const [bad, fixed] = [text, '3'].map((typed) => ({ kind: 'count', cell: 0, text: typed }));
    const tap = { kind: 'tap', cell: 1 };
    expect(after('', bad, tap)).toMatchObject({ game: { actions: [] }, problem: { cell: 0, isInTheWay: true } });
    expect(link('', bad, tap, fixed, tap)).toBe(`${START.replace('4', '3')}&moves=a2`);
  });

  test.each([
    [0, '1 2', '1.2.4.4.4.4.0-4.4.4.4.4.4.0-a'],
    [7, '1, 2, 3, 4, 5, 6, 7\n', '4.4.4.4.4.4.0-1.2.3.4.5.6.7-a'],
    [5, '1.2.3', '4.4.4.4.4.1.2-3.4.4.4.4.4.0-a'],
    [3, FACING_NOTHING, FACING_NOTHING],
    [0, '4,5', 'fraction'],
    [0, '1 -2 3', 'negative'],
    [12, '1 2 3', 'wrong-count'],
    [0, '1 '.repeat(12), 'wrong-count'],
  ])('field %i given %j makes %s', (cell, text, result) => {
    const { problem, game } = after('', { kind: 'count', cell, text });
    expect(problem?.error.code ?? formatPosition(game.start)).toBe(result);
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

  test.each([
    ['-1', 'negative'],
    ['4.5', 'fraction'],
    ['x', 'not-a-count'],
    ['101', 'too-many-stones'],
    ['9'.repeat(400), 'too-many-stones'],
  ])('a bad count is kept, and changes nothing (%#)', (text, code) => {
    const { counts, problem, game } = after('', { kind: 'count', cell: 2, text });
    expect([counts[2], problem.error.code, formatLink(game)]).toEqual([text, code, START]);
  });
});
