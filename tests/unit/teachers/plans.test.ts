import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAssignment } from '../../../src/components/assignments/assignment';
import { PLANS, UNIT } from '../../../src/features/teachers/plans';
import { LESSONS, allExercises, findExercise } from '../../../src/content/exercises';
import { labelOf, parsePosition, play, presets } from '../../../src/engine';
import { drillFor, noTries, respond } from '../../../src/tutor';
import { diagnose } from '../../../src/tutor/misconceptions';
import { LOCALES } from '../../../src/i18n';
import { readSet } from '../support/sets';

const exerciseIds = allExercises.map(({ id }) => id);

describe.each(LOCALES.flatMap((locale) => PLANS.map((plan) => [locale, plan])))('%s %s', (locale, plan) => {
  const text = readFileSync(`src/content/prose/${locale}/plans/${plan}.mdx`, 'utf8');
  const found = (pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

  test('its steps fill the time exactly', () => {
    const minutes = found(/^\d+\. \*\*.*?\((\d+) /gm).map(Number);
    expect(minutes.reduce((sum, each) => sum + each)).toBe(parseInt(plan) || 45);
  });

  test('its links name real exercises, lessons and puzzles', async () => {
    expect(exerciseIds).toEqual(expect.arrayContaining(found(/\(\/embed\/(.+?)\/\)/g)));
    expect(LESSONS).toEqual(expect.arrayContaining(found(/\?lesson=(.+?)[#)]/g)));
    for (const search of found(/\?((?:lessons|check)=.+?)[#)]/g)) expect(readAssignment(search).ok, search).toBe(true);
    const sets = await Promise.all(found(/\?(puzzles=.+?)[#)]/g).map((search) => readSet(search)));
    expect(new Set(sets.map(({ value }) => value?.puzzles.length))).toEqual(new Set([6]));
  });
});

test('no exercise takes the route of another embed', () => {
  expect(exerciseIds.filter((id) => ['set', 'lesson'].includes(id))).toEqual([]);
});

describe.each(LOCALES)('the unit in %s', (locale) => {
  const texts = UNIT.map((plan) => readFileSync(`src/content/prose/${locale}/plans/${plan}.mdx`, 'utf8'));
  const exitOf = (period) => {
    const [, position, pit] = /\n5\. .+?position=(.+?)\).+?\b(A\d)/.exec(texts[period - 1]);
    return play(parsePosition(position).value, Number(pit[1]), presets.standard);
  };

  test('each period has every part', () => {
    for (const text of texts)
      expect(text).toMatch(
        /"objective".+\/print\/worksheet\/.+1\. .+\/embed\/.+2\. .+\/teachers\/\?.+5\. .+"paths".+"math".+\*\*\d\.[A-Z]+\.[A-D]\.\d/s,
      );
  });

  test('the answers to the exit questions are the engine’s', () => {
    const move = exitOf(1);
    const { last } = move.summary;
    expect([diagnose(move, last - 1), diagnose(move, last + 1)]).toEqual(['startedInSamePit', 'skippedOwnStore']);
    expect(texts[0].match(/\bB\d/g)).toEqual([last, last - 1, last + 1].map(labelOf));
    expect(exitOf(2).position.turn).toBe('b');
    expect(exitOf(2).position.board[6]).toBe(4);
    expect(exitOf(3).summary.landing).toBe('their-side');
    expect(exitOf(3).position.board[exitOf(3).summary.last]).toBe(1);
    const { board } = exitOf(4).position;
    expect(texts[3]).toContain(`${board[6]} + ${board[13]} = 48`);
    const drill = drillFor(findExercise('spoil-their-count'));
    const safe = [0, 1, 2, 3, 4, 5].filter(
      (cell) => respond(drill, noTries(drill), { cell }).attempt.result === 'solved',
    );
    expect(texts[4].split('\n5. ')[1].match(/\bA\d/g)).toEqual(safe.map(labelOf));
  });
});
