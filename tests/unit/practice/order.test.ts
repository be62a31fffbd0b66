import { expect, test } from 'vitest';
import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { practiceActivity } from '../../../src/state/practice/activity';
import { solvedIn } from '../../../src/state/practice/order';
import { PUZZLES, TOTALS, loadAtOnce } from '../support/activities';
import { onDevice, useDevices } from '../support/device';
import { jobsDone, newTab } from '../support/tab';

useDevices();

const idsOf = (theme) => puzzlesOf(theme).map(({ id }) => id);

function practiceAt(search, data = {}) {
  onDevice({ 'last-stone:practice': data });
  return newTab(() => practiceActivity(PUZZLES[0], TOTALS, loadAtOnce)).visit(`/practice/${search}`);
}

/** The puzzles that are met when each is solved (+), shown and then solved (-), or skipped (.). */
async function tries(results, id = 'b101', data) {
  const [tab, met] = [practiceAt(`?puzzle=${id}`, data), []];
  for (const result of results) {
    await jobsDone();
    const requests = { '-': ['show', 'restart'], '+': [], '.': undefined }[result];
    if (requests)
      tab.ask(...[...requests, ...tab.state.exercise.drill.solution()].map((request) => ({ kind: 'try', request })));
    tab.ask({ kind: 'next' });
    met.push(tab.state.run.ids[0]);
  }
  return met.join(' ');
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
])('%s', async (_, results, ids) => expect(await tries(results)).toBe(ids));

test('a level leads to the next, and the last to what was skipped', async () => {
  expect(await tries('+', 'b130')).toBe('b201');
  expect(await tries('+', 'b330')).toBe('b101');
});

test('after a missed puzzle from an easier level, the reader is back at their own', async () => {
  expect(await tries('+++', 'b301', { missed: [{ id: 'b105', wait: 1 }] })).toBe('b105 b302 b303');
});

test('a finished theme leads to the next once its misses are put right, and the puzzles never run out', async () => {
  const solved = idsOf('biggest');
  expect(await tries('++', 'b330', { solved, missed: [{ id: 'b105', wait: 3 }] })).toBe('b105 n101');
  expect(await tries('++', 'b329', { solved: THEMES.flatMap(idsOf) })).toBe('b330 b101');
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
])('the link %j with %j opens %s', (query, data, expected) => {
  const { ids, refusal } = practiceAt(query, data).state.run;
  expect(refusal?.code ?? ids[0]).toBe(expected);
});

test('progress counts only this release’s puzzles of that theme and level', () => {
  const solved = ['capture-puzzle', 'c102', 'c131', 'c201', 'b101', 'mystery'];
  expect(solvedIn(solved, TOTALS, 'capture', 1)).toBe(2);
});
