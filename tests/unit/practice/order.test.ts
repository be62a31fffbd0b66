import { records } from '../../../src/storage/registry';
import { expect, test } from 'vitest';
import { solvedIn } from '../../../src/features/practice/order';
import { searchAfter, searchFor } from '../../../src/features/practice/search';
import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { afterLeaving, afterMiss, afterSolving, isMissed } from '../../../src/features/practice/record';

const totals = Object.fromEntries(THEMES.map((theme) => [theme, { 1: 30, 2: 30, 3: 30 }]));
const idsOf = (theme) => puzzlesOf(theme).map(({ id }) => id);
const saved = (changes = {}) => ({ ...records.practice.empty, ...changes });

function outcome(search) {
  const found = 'code' in search ? search : search.choose(puzzlesOf(search.theme));
  return found.id ?? found.code;
}

/** The puzzles that are met when each is solved (+), missed and then solved (-), or skipped (.). */
function tries(results, id = 'b101', data = saved()) {
  let placeId = id;
  return [...results]
    .map((result) => {
      if (!isMissed(data, id)) placeId = id;
      if (result === '-') data = afterMiss(data, id);
      if (result !== '.') data = afterSolving(data, id);
      data = afterLeaving(data, id);
      return (id = outcome(searchAfter(id, data, totals, placeId)));
    })
    .join(' ');
}

test.each([
  ['solving and skipping move on', '+.+', 'b102 b103 b104'],
  [
    'a miss comes back after three others, and once if it is then solved',
    '-++++++++',
    'b102 b103 b104 b101 b105 b106 b107 b108 b109',
  ],
  ['a run of misses still meets new puzzles', '--------', 'b102 b103 b104 b101 b105 b102 b106 b103'],
  ['a missed puzzle that is skipped waits again', '-+++.+++', 'b102 b103 b104 b101 b105 b106 b107 b101'],
])('%s', (_, results, ids) => expect(tries(results)).toBe(ids));

test('a level leads to the next, and the last to what was skipped', () => {
  expect(tries('+', 'b130')).toBe('b201');
  expect(tries('+', 'b330')).toBe('b101');
});

test('after a missed puzzle from an easier level, the reader is back at their own', () => {
  expect(tries('+++', 'b301', saved({ missed: [{ id: 'b105', wait: 1 }] }))).toBe('b105 b302 b303');
});

test('a finished theme leads to the next once its misses are put right, and the puzzles never run out', () => {
  const solved = idsOf('biggest');
  expect(tries('++', 'b330', saved({ solved, missed: [{ id: 'b105', wait: 3 }] }))).toBe('b105 n101');
  expect(tries('++', 'b329', saved({ solved: THEMES.flatMap(idsOf) }))).toBe('b330 b101');
});

test.each([
  ['', {}, 'capture-puzzle'],
  ['?utm_source=class', { last: 'd204' }, 'd204'],
  ['', { last: 'd204', solved: ['d204'] }, 'd205'],
  ['', { last: 'from-a-later-release' }, 'capture-puzzle'],
  ['?Puzzle=D204.', { solved: ['d204'] }, 'd204'],
  ['?theme=Near+Miss', { solved: ['n101'] }, 'n102'],
  ['?theme=chain&amp;level=3', {}, 'x301'],
  ['?theme=chain&level=2', { solved: idsOf('chain') }, 'x201'],
  ['?level=2', {}, 'c201'],
  ['?puzzle=d299', {}, 'unknown-puzzle'],
  ['?puzzle=nope', {}, 'unknown-puzzle'],
  ['?theme=nope', {}, 'unknown-value'],
  ['?theme=chain&level=4', {}, 'unknown-value'],
  ['?puzzle=c102&puzzle=c103', {}, 'repeated'],
])('the link %j with %j opens %s', (query, data, expected) =>
  expect(outcome(searchFor(query, saved(data), totals))).toBe(expected),
);

test('progress counts only this release’s puzzles of that theme and level', () => {
  const solved = ['capture-puzzle', 'c102', 'c131', 'c201', 'b101', 'mystery'];
  expect(solvedIn(solved, totals, 'capture', 1)).toBe(2);
});
