import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatSet, tellSetError } from '../../../src/components/assignments/link';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { pickPuzzles } from '../../../src/features/teachers/pickPuzzles';
import { wordsFor } from '../../../src/i18n';
import { noteTries, outcomeOf } from '../../../src/state/run/tries';
import { newRun } from '../../../src/state/run/runs';
import { drillFor, noTries, respond } from '../../../src/tutor';
import { readSet } from '../support/sets';

const t = wordsFor('en');
const loaded = ['landing', 'capture', 'defend'].flatMap(puzzlesOf);
const idsOf = (puzzles) => puzzles.map(({ id }) => id);

async function read(search) {
  const reading = await readSet(search);
  return reading.ok ? idsOf(reading.value.puzzles) : tellSetError(t, reading.error);
}

describe('a set link', () => {
  test.each([
    'puzzles=w101.c102.capture-puzzle',
    'PUZZLES=W101.C102.Capture-Puzzle',
    'puzzles=w101,+c102;%20capture-puzzle.',
    'puzzles=w101-c102%0Acapture_puzzle)',
    'puzzles=w101.c102.w101.capture-puzzle',
    'puzzles=w101.c102.capture-puzzle?utm_source=mail',
    'authuser=1&amp;puzzles=w101.c102.capture-puzzle&amp;fbclid=x',
  ])('%s reads like a clean one', async (search) => {
    expect(await read(`?${search}`)).toEqual(['w101', 'c102', 'capture-puzzle']);
  });

  test.each([
    ['', 'names no puzzles'],
    ['puzzles=...', 'names no puzzles'],
    ['puzzles=c102.c199', 'an unknown puzzle: c199.'],
    ['puzzles=no-such-one.c102.c1', '2 unknown puzzles: no-such-one and c1.'],
    [`puzzles=${idsOf(loaded.slice(0, 61)).join('.')}`, 'names 61 puzzles. A set can have at most 60.'],
    [`puzzles=${'c102.'.repeat(3000)}`, 'too long'],
    ['puzzles=c102&puzzles=c103', 'twice'],
  ])('refusal %# names its cause', async (search, cause) => expect(await read(search)).toContain(cause));

  test('round-trips any puzzles and title', () =>
    fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray(loaded, { minLength: 1, maxLength: 60 }),
        fc.string({ unit: 'grapheme', maxLength: 20 }).map((text) => text.replace(/\s+/g, ' ').trim()),
        async (puzzles, title) => {
          const set = { puzzles, title: `?&amp;#=${title}` };
          expect(await readSet(formatSet(set))).toEqual({ ok: true, value: set });
        },
      ),
      { numRuns: 40 },
    ));

  test('never throws', () =>
    fc.assert(fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => void (await read(`puzzles=${text}`)))));

  test('cuts a long title, and still opens', async () => {
    const { value } = await readSet(`puzzles=c102&title=${'x'.repeat(500)}`);
    expect(value.title).toBe(`${'x'.repeat(79)}…`);
  });
});

test('a drawn set is distinct, even across themes and levels, and starts easy', () => {
  const spread = (puzzles, key, values) => {
    const counts = values.map((value) => puzzles.filter((puzzle) => puzzle[key] === value).length);
    return Math.max(...counts) - Math.min(...counts);
  };
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 60 }), fc.infiniteStream(fc.nat()), (count, numbers) => {
      const puzzles = pickPuzzles(loaded, count, () => numbers.next().value);
      const levels = puzzles.map(({ level }) => level);
      expect(new Set(puzzles).size).toBe(count);
      expect(spread(puzzles, 'theme', ['landing', 'capture', 'defend'])).toBeLessThan(2);
      expect(spread(puzzles, 'level', [1, 2, 3])).toBeLessThan(2);
      expect(levels).toEqual([...levels].sort());
    }),
  );
});

const [RIGHT, WRONG] = [{ cell: 0 }, { cell: 1 }];

test.each([
  ['solved at once', [RIGHT], 'first'],
  ['an empty pit is no try', [{ cell: 2 }, RIGHT], 'first'],
  ['a hint after solving', [RIGHT, 'hint', WRONG], 'first'],
  ['a hint', ['hint', RIGHT], 'helped'],
  ['a second try', [WRONG, 'restart', RIGHT], 'helped'],
  ['the answer, then a reload', ['show', 'reload', RIGHT], 'helped'],
  ['only the answer', ['show'], 'missed'],
  ['a wrong try', [WRONG], 'missed'],
  ['skipped', [], 'skipped'],
])('outcome: %s', (_, requests, outcome) => {
  const [puzzle] = puzzlesOf('capture');
  const drill = drillFor(puzzle);
  let [run, tries] = [newRun(''), noTries(drill)];
  for (const request of requests) {
    tries = request === 'reload' ? noTries(drill) : respond(drill, tries, request);
    run = noteTries(run, puzzle, tries);
  }
  expect(outcomeOf(run, puzzle.id)).toBe(outcome);
});
