import fc from 'fast-check';
import { expect, test } from 'vitest';
import { THEMES, themeOf } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { seededRandom } from '../../../src/engine/random';
import { dailyPuzzleId } from '../../../src/state/practice/daily';
import { drawRound } from '../../../src/state/practice/round';
import { records } from '../../../src/storage/registry';

const totals = Object.fromEntries(THEMES.map((theme) => [theme, { 1: 30, 2: 30, 3: 30 }]));
const ALL = THEMES.flatMap(puzzlesOf).map(({ id }) => id);
const draw = (solved, missed, seed = 1) =>
  drawRound(
    { ...records.practice.empty, solved, missed: missed.map((id) => ({ id, wait: 3 })) },
    totals,
    seededRandom(seed),
  );

test('a round is ten different puzzles, whatever is saved', () =>
  fc.assert(
    fc.property(fc.subarray(ALL), fc.subarray([...ALL, 'z999', 'c199']), fc.nat(), (solved, missed, seed) => {
      const ids = draw(solved, missed, seed);
      expect(new Set(ids).size).toBe(10);
      expect(ALL).toEqual(expect.arrayContaining(ids));
    }),
    { numRuns: 25 },
  ));

test('it brings back the oldest misses from any theme, and otherwise sets unsolved puzzles', () => {
  const solved = ALL.filter((id) => /^.1/.test(id));
  const ids = draw(solved, ['z999', 'd105', 'h102', 'w130', 'e101', 'x101']);
  expect(ids.filter((id) => solved.includes(id)).sort()).toEqual(['d105', 'e101', 'h102', 'w130']);
  expect(new Set(draw(ALL, [])).size).toBe(10);
});

test('it favors a theme with misses', () => {
  const drawn = Array.from({ length: 50 }, (_, seed) => draw([], ['d330'], seed)).flat();
  const countOf = (theme) => drawn.filter((id) => id !== 'd330' && themeOf(id) === theme).length;
  expect(countOf('defend')).toBeGreaterThan(2 * Math.max(...THEMES.filter((each) => each !== 'defend').map(countOf)));
});

test('the puzzle of the day goes by the calendar, and runs through all but each level’s first five before it repeats', () => {
  expect(dailyPuzzleId(new Date(2027, 2, 14, 0, 1))).toBe(dailyPuzzleId(new Date(2027, 2, 14, 23, 59)));
  const later = ALL.filter((id) => Number(id.slice(-2)) > 5);
  const ids = later.map((_, day) => dailyPuzzleId(new Date(2027, 0, 1 + day)));
  expect([...ids].sort()).toEqual([...later].sort());
  expect(new Set(ids.slice(0, THEMES.length).map(themeOf)).size).toBe(THEMES.length);
});
