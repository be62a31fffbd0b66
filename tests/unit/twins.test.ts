import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { explainAnswer, isPrintable, rightAnswers } from '../../src/components/print/answers';
import { assignedLessons } from '../../src/content/assignedLessons';
import { findExercise } from '../../src/content/exercises';
import { allTwins, twinSources } from '../../src/content/twins/allTwins';
import { TWINS, TWIN_KINDS, twinIds } from '../../src/content/twins/ids';
import { presets, totalStones } from '../../src/engine';
import { wordsFor } from '../../src/i18n';
import { drillFor } from '../../src/tutor';
import { localesWith } from './support/languages';

const twinsOf = (kind) => twinIds(kind).map((id) => allTwins.find((twin) => twin.id === id));

test('the released twins never change', () => {
  const released = [Object.entries(TWINS).slice(0, 13), twinSources.slice(0, 117)];
  expect(createHash('sha256').update(JSON.stringify(released)).digest('hex').slice(0, 16)).toBe('ae0f8a1295332f4b');
});

describe.each(TWIN_KINDS)('the twins of %s', (kind) => {
  const [twins, model] = [twinsOf(kind), findExercise(kind)];

  test('have its skill, goal and rules, each on a board of its own', () => {
    expect(Object.assign({}, ...Object.values(assignedLessons))[kind]).toBe(TWINS[kind]);
    for (const { id, goal, rules, position } of twins)
      expect([goal.kind, rules, totalStones(position.board)], id).toEqual([
        model.goal.kind,
        model.rules,
        12 * rules.stones,
      ]);
    const boards = [model, ...twins].map((each) => drillFor(each).start.position.board.join());
    expect(new Set(boards).size).toBe(boards.length);
  });

  test.runIf(isPrintable(model)).each(localesWith('/print/worksheet/'))(
    'print in %s with one right answer',
    (locale) => {
      const t = wordsFor(locale);
      for (const twin of twins) {
        expect(rightAnswers(t, twin), twin.id).toEqual([expect.not.stringContaining(t.worksheet.none())]);
        expect(explainAnswer(t, twin), twin.id).toMatch(/^[^{}]{20,}$/);
      }
    },
  );
});

test.each(['empty-capture', 'leftovers-to-emptier', 'play-on', 'avalanche-move'])(
  'the standard rules give another answer to each twin of %s',
  (kind) => {
    for (const twin of twinsOf(kind))
      expect(drillFor({ ...twin, rules: presets.standard }).solution(), twin.id).not.toEqual(drillFor(twin).solution());
  },
);
