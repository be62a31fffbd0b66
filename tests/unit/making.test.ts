import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { proveWin } from '../../src/tutor/proveWin';
import { loadItems, readSet } from '../../src/components/assignments/link';
import { isPrintable, rightAnswers } from '../../src/components/print/answers';
import { fitsQr } from '../../src/components/share/QrCode';
import { poolLike, questionsIn } from '../../src/content/likeQuestions';
import { formatMade, parseMade, tidyLine } from '../../src/content/made';
import { PITS, legalMoves, play, presets, storeOf } from '../../src/engine/core';
import { solve } from '../../src/engine/solver/core';
import { waysToPlay } from '../../src/engine/turns';
import { wordsFor } from '../../src/i18n';
import { itemsOf, linkQuery, readAssignment } from '../../src/state/assignment/assignment';
import { drillFor } from '../../src/tutor';
import { goalOf } from '../../src/tutor/making';
import { QUESTIONS } from '../../src/tutor/posed';
import { noTries, respond } from '../../src/tutor/tries';
import { puzzleNamed } from './support/activities';
import { anyRules, positionOf } from './support/games';

vi.mock('../../src/browser/solver/client', () => ({
  askSolver: async ({ position, rules, nodes }) => proveWin(position, rules, (each) => solve(each, rules, { nodes })),
}));

const read = (query) => readSet(query, (ids) => loadItems(ids, new AbortController().signal));
const setOf = (...ids) => linkQuery({ kind: 'puzzles', ids, title: '' });
const CAPTURE = {
  question: 'capture',
  rules: presets.standard,
  position: positionOf('2.3.0.1.4.5.6-4.3.2.5.4.3.6-a'),
  line: '',
};

const boardOf = (count) => fc.array(count, { minLength: 14, maxLength: 14 }).map((board) => ({ board, turn: 'a' }));
const anyBoard = fc.oneof(boardOf(fc.constantFrom(0, 0, 1, 2, 3, 4, 5, 9)), boardOf(fc.constantFrom(0, 0, 0, 1, 2)));

/** Taps the pit that each last hint points at. A question's hints stop short of its answer, which "Show me" gives. */
function followHints(drill) {
  let tries = noTries(drill);
  for (let taps = 0; tries.attempt.result === 'open' && taps < 100; taps++) {
    const { marks } = drill.hints(tries.attempt).at(-1);
    tries = respond(drill, tries, marks.label === 'tapHere' ? { cell: marks.target } : drill.solution()[0]);
  }
  return tries;
}

/** What the engine alone says of a solved try. */
function expectEnginesAnswer({ question, position, rules, pit }, drill, { attempt, chosen }) {
  const { line } = attempt;
  const { summary, position: after } = line.at(-1);
  const ways = (from) => [...waysToPlay(from, rules)];
  const checks = {
    landing: () => expect(drill.solution()).toEqual([{ cell: play(position, pit, rules).summary.last }]),
    outcome: () =>
      expect(['extraTurn', 'capture'].map((code) => drill.choices[chosen].code === code)).toEqual([
        summary.extraTurn,
        summary.captured > 0,
      ]),
    score: () => {
      expect(drill.choices[chosen]).toMatchObject({
        mine: after.board[storeOf('a')],
        theirs: after.board[storeOf('b')],
      });
      expect([after.turn, drill.choices.length > 1]).toEqual(['end', true]);
    },
    extraTurn: () => expect(summary.extraTurn).toBe(true),
    capture: () => expect(summary.captured).toBeGreaterThan(0),
    biggest: () =>
      expect(summary.captured).toBe(Math.max(...legalMoves(position, rules).map((move) => move.summary.captured))),
    chain: () => expect(line).toHaveLength(Math.max(...ways(position).map(({ length }) => length - 1))),
    defend: () => expect(ways(after).filter((way) => way.at(-1).summary.captured > 0)).toEqual([]),
    win: () =>
      expect([solve(position, rules).margin > 0, after.board[storeOf('a')] > after.board[storeOf('b')]]).toEqual([
        true,
        true,
      ]),
  };
  checks[question]();
}

test('an exercise on any board survives its link, has the engine’s answer, and is solved by its hints', async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(
      anyBoard,
      fc.oneof(fc.constant(presets.standard), anyRules),
      fc.constantFrom(...PITS),
      fc.string({ unit: 'grapheme', maxLength: 130 }),
      async (position, rules, pit, line) => {
        for (const question of QUESTIONS) {
          const made = {
            position,
            rules,
            question,
            line,
            pit: ['landing', 'outcome', 'score'].includes(question) ? pit : undefined,
          };
          const proof =
            question === 'win' ? proveWin(position, rules, (each) => solve(each, rules, { nodes: 500 })) : undefined;
          if (!goalOf(made, proof)) continue;
          seen.add(question);
          const query = setOf(formatMade(made)).toUpperCase();
          const [exercise] = (await read(query)).value.puzzles;
          expect(exercise).toMatchObject({ position, teacherSays: tidyLine(line), goal: { kind: question } });
          expect(legalMoves(position, exercise.rules)).toEqual(legalMoves(position, rules));

          const drill = drillFor(exercise);
          const tries = followHints(drill);
          expect(tries.attempt.result).toBe('solved');
          expectEnginesAnswer(made, drill, tries);
          expect([isPrintable(exercise), rightAnswers(wordsFor('en'), exercise).length > 0]).toEqual([true, true]);
          expect(puzzleNamed(questionsIn(poolLike(exercise.id))[0])).toBeDefined();
        }
      },
    ),
    { numRuns: 150 },
  );
  expect(seen).toEqual(new Set(QUESTIONS));
}, 60_000);

test('the id in the reference is permanent', () => {
  const id = formatMade({ ...CAPTURE, line: 'Go!' });
  expect(id).toMatchInlineSnapshot(`"k3000000230145643254362sc9t17c"`);
  expect(itemsOf(readAssignment(setOf(id)).value)).toEqual([{ id, skill: 'capture' }]);
});

test('a count past 34 survives', () => {
  const position = positionOf('35.0.1.0.0.0.70-1.0.0.0.0.34.3-a');
  expect(parseMade(formatMade({ ...CAPTURE, position })).position).toEqual(position);
});

test('an id that is cut anywhere, too long or without an answer is refused with its cause', async () => {
  const id = formatMade({ ...CAPTURE, line: 'Look at the empty pit.' });
  for (let length = 3; length < id.length; length++)
    expect(readAssignment(setOf('c102', id.slice(0, length))).error).toEqual({ code: 'cut', number: 2 });
  expect(readAssignment(setOf(id.repeat(200))).error.cause.code).toBe('too-long');
  for (const question of ['score', 'win'])
    expect(
      (
        await read(
          setOf(
            id,
            formatMade({ ...CAPTURE, question, pit: 1, position: positionOf('1.1.0.0.0.0.2-4.3.2.5.4.3.23-a') }),
          ),
        )
      ).error,
    ).toEqual({ code: 'no-answer', number: 2 });
});

test('ten exercises without lines fit a QR code, and ten with long lines do not', () => {
  const linkOf = (line) =>
    `https://school.example.org/kalah/set/?${setOf(...Array(10).fill(formatMade({ ...CAPTURE, line })))}`;
  expect([linkOf('').length < 320, fitsQr(linkOf('')), fitsQr(linkOf('x'.repeat(120)))]).toEqual([true, true, false]);
});
