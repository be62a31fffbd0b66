import { expect, test } from 'vitest';
import { labelOf } from '../../../src/engine';
import { drillFor, solvedAttempt } from '../../../src/tutor';
import { diagnose } from '../../../src/tutor/misconceptions';
import { exerciseOf, outcome, sit } from '../support/exercises';
import { moveOf } from '../support/games';
import { findExercise } from './lessons';

test.each([
  ['starting-board', 'any', [], 'tapEachPit', undefined],
  ['find-facing-pit', 'any', [], 'tapHollow', { from: 1 }],
  ['sow-by-hand', 'any', [], 'pickUp', { from: 0 }],
  ['predict-last-stone', 'any', [], 'tapHollow', { from: 1 }],
  ['opening-move', 'row', [], 'tapPit', undefined],
  ['nothing-facing', 'none', ['extraTurn', 'capture', 'turnEnds'], 'tapChoice', { from: 1 }],
  ['pie-choice', 'none', ['swap', 'stay'], 'tapChoice', undefined],
])('%s takes taps on %s and the choices %j', (id, taps, codes, prompt, marks) => {
  const drill = drillFor(findExercise(id));
  expect(drill).toMatchObject({
    taps,
    choices: codes.map((code) => ({ code })),
    start: { played: [], notes: [{ code: prompt }] },
  });
  expect(drill.start.marks).toEqual(marks);
});

test.each([
  ['starting-board', 'open tapEachPit'],
  ['find-your-store', 'open tapHollow'],
  ['predict-last-stone', 'open tapHollow'],
])('a choice is no answer to %s', (id, expected) => expect(outcome(findExercise(id), 0)).toBe(expected));

test('"none" is on offer, and is the solution when nothing captures', () => {
  const drill = drillFor(exerciseOf('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'captureOrNone' }));
  expect([drill.choices, drill.solution()]).toEqual([[{ code: 'none' }], [{ choice: 0 }]]);
  expect(solvedAttempt(drill)).toMatchObject({ result: 'solved', played: [] });
});

test.each([
  ['starting-board', ['A1'], [], undefined],
  ['starting-board', ['show'], [], undefined],
  ['find-facing-pit', ['B5'], [], { target: 11, watch: [1], label: 'facing' }],
  ['find-facing-pit', ['B2'], [], { from: 1 }],
  ['sow-by-hand', ['A2', 'A3', 'A4', 'A5'], ['A1'], { from: 0, route: [1, 2, 3, 4], target: 4, watch: [] }],
  ['predict-last-stone', ['A5'], ['A2'], undefined],
  ['predict-last-stone', ['A4'], ['A2'], { from: 1, route: [2, 3, 4], target: 4, watch: [], isCounted: true }],
  ['out-first', [0], ['A6'], undefined],
])('%s after %j plays %j and marks %j', (id, words, pits, marks) => {
  const { attempt } = sit(findExercise(id), ...words);
  expect([attempt.played.map(({ summary }) => labelOf(summary.from)), attempt.marks]).toEqual([pits, marks]);
});

test.each([
  ['the right hollow', '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', 1, 4, undefined],
  ['one short, just past their store', '1.1.1.1.1.8.6-2.1.3.4.2.1.7-a', 6, 12, 'startedInSamePit'],
  ['two short, after a lap', '1.2.13.1.2.3.6-2.1.3.4.2.1.7-a', 3, 0, undefined],
  ['their store', '1.1.1.1.1.8.6-2.1.3.4.2.1.7-a', 6, 13, 'fedTheirStore'],
])('a guess of %s', (_, text, pit, guess, mistake) => expect(diagnose(moveOf(text, pit), guess)).toBe(mistake));

test.each([
  ['out-first', 2],
  ['leftovers-to-emptier', 2],
  ['last-move', 0],
  ['nothing-facing', 1],
  ['landing-on-stones', 2],
])('in %s, the wrong choice %i has no usual mistake behind it', (id, choice) => {
  expect(sit(findExercise(id), choice).attempt).toMatchObject({ result: 'missed', notes: [] });
});

test.each([
  ['outcome', 2],
  ['nextTurn', 1],
])('an extra turn that was missed in the %s quiz needs no rule', (kind, choice) => {
  const exercise = exerciseOf('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind, pit: 3 });
  expect(sit(exercise, choice).attempt).toMatchObject({ result: 'missed', notes: [] });
});
