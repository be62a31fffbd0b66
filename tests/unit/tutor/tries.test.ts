import { describe, expect, test } from 'vitest';
import { formatPosition } from '../../../src/engine';
import { drillFor, solvedAttempt } from '../../../src/tutor';
import { exerciseOf, outcome, sit } from '../support/exercises';
import { allExercises, findExercise } from './lessons';

const puzzle = findExercise('capture-puzzle');

test('a tap that is no move is neither a miss nor a change', () => {
  expect(sit(puzzle, 'A3')).toMatchObject({
    remark: { reason: 'empty', cell: 2 },
    wasMissed: false,
    attempt: { line: [] },
  });
  expect(outcome(puzzle, 'mine', 'B1', 'A1')).toBe('solved gotCapture');
});

test('after a miss, a tap on the board puts the stones back and plays nothing', () => {
  expect(outcome(puzzle, 'A2', 'A1')).toBe('open backAtStart');
  expect(sit(puzzle, 'A2', 'A1').attempt.position).toEqual(puzzle.position);
  expect(outcome(puzzle, 'A2', 'A1', 'A1')).toBe('solved gotCapture');
});

test('after a miss, another choice is a new try', () => {
  expect(sit(findExercise('out-first'), 0, 1)).toMatchObject({
    chosen: 1,
    wasMissed: true,
    attempt: { result: 'solved' },
  });
});

test('a stray tap does not undo a solved exercise', () => {
  expect(outcome(puzzle, 'A1', 'A2')).toBe('solved alreadySolved');
  expect(outcome(findExercise('out-first'), 1, 0)).toBe('solved alreadySolved');
  expect(outcome(findExercise('find-your-store'), 'mine', 'A1')).toBe('solved alreadySolved');
  expect(outcome(puzzle, 'A1', 'restart')).toBe('open tapPit');
});

test.each([
  [['A1'], false, false],
  [['hint', 'A1'], true, false],
  [['show', 'restart', 'A1'], true, false],
  [['A2', 'restart', 'A1'], false, true],
])('after %j, helped is %s and missed is %s', (words, wasHelped, wasMissed) => {
  expect(sit(puzzle, ...words)).toMatchObject({ wasHelped, wasMissed, isShown: false, attempt: { result: 'solved' } });
});

test('"Show me" plays the whole answer and solves nothing', () => {
  const { attempt, isShown } = sit(findExercise('chain-three'), 'A6', 'show');
  expect([isShown, attempt.result, attempt.played.map(({ summary }) => summary.from)]).toEqual([
    true,
    'open',
    [5, 4, 5],
  ]);
  expect(formatPosition(sit(puzzle, 'show').attempt.position)).toBe('0.4.0.1.4.5.12-4.3.2.0.4.3.6-b');
  expect(sit(findExercise('out-first'), 'show').chosen).toBe(1);
  expect(sit(findExercise('sow-by-hand'), 'show').attempt.isSownByHand).toBe(false);
  expect(sit(findExercise('sow-by-hand'), 'A2', 'A3', 'A4', 'A5').attempt.isSownByHand).toBe(true);
  expect(outcome(puzzle, 'show', 'A1')).toBe('open backAtStart');
});

test('"Show me" has nothing to play where there is no answer', () => {
  const exercise = exerciseOf('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'capture' });
  expect(solvedAttempt(drillFor(exercise))).toBeUndefined();
  expect(sit(exercise, 'show')).toMatchObject({ isShown: true, chosen: undefined, attempt: { played: [] } });
});

test.each(allExercises.map((exercise) => [exercise.id, exercise]))(
  '%s is solved by its own solution',
  (_, exercise) => {
    expect(solvedAttempt(drillFor(exercise)).result).toBe('solved');
  },
);

describe('hints', () => {
  test('come in steps, and stay on the last', () => {
    const steps = [1, 2, 3, 4].map((count) => sit(puzzle, ...Array(count).fill('hint')).hint);
    const last = {
      step: 3,
      steps: 3,
      note: { code: 'hintCountFrom', pit: 'A1', count: 2 },
      marks: { from: 0, route: [1, 2], isCounted: true, target: 0, label: 'tapHere' },
    };
    expect(steps).toEqual([
      { step: 1, steps: 3, note: { code: 'hintCapture' } },
      {
        step: 2,
        steps: 3,
        note: { code: 'hintTarget', pit: 'A3', facing: 'B4' },
        marks: { target: 2, watch: [10], label: 'landHere' },
      },
      last,
      last,
    ]);
  });

  test('go a step further after a miss, on the first position', () => {
    const { hint, attempt } = sit(puzzle, 'hint', 'A2', 'hint');
    expect([hint.step, attempt.position]).toEqual([2, puzzle.position]);
  });

  test.each([
    ['a restart', ['hint', 'restart', 'hint']],
    ['a solve', ['hint', 'A1', 'hint']],
  ])('start over on the first position after %s', (_, words) => {
    expect(sit(puzzle, ...words)).toMatchObject({ hint: { step: 1 }, attempt: { position: puzzle.position } });
  });

  test.each([
    [findExercise('more-than-half'), { code: 'hintSettle', count: 4 }],
    [exerciseOf('1.0.1.0.2.5.10-1.1.2.1.6.1.17-a', { kind: 'biggest' }), { code: 'hintBiggest' }],
    [exerciseOf('1.0.3.0.1.1.14-7.1.0.0.2.1.17-a', { kind: 'combination' }), { code: 'hintCombination' }],
    [exerciseOf('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'best', pits: [3] }), { code: 'hintLookAhead' }],
    [exerciseOf('1.0.0.0.0.0.23-1.0.0.0.0.0.23-a', { kind: 'defend' }), { code: 'hintLookAhead' }],
  ])('open with the idea of the goal: case %#', (exercise, note) =>
    expect(sit(exercise, 'hint').hint.note).toEqual(note),
  );

  test('point at the store when an extra turn comes first', () => {
    expect(sit(findExercise('opening-move'), 'hint', 'hint').hint.marks).toEqual({ target: 6, label: 'landHere' });
  });

  test('start over for the next move of a chain', () => {
    expect(sit(findExercise('chain-three'), 'hint', 'hint', 'A6', 'hint').hint.step).toBe(1);
  });

  const THREAT = '1.1.1.4.6.1.13-1.0.3.3.3.3.8-a';

  // prettier-ignore
  test.each([
    [findExercise('starting-board'), ['A1'], ['hintFill', 'hintPitsLeft'], { watch: [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12] }],
    [findExercise('find-your-store'), [], ['hintStoreShape', 'hintStoreSide'], {}],
    [findExercise('find-facing-pit'), [], ['hintFacing', 'hintFacingRing'], { watch: [11] }],
    [findExercise('sow-by-hand'), ['A2'], ['hintDirection', 'hintNextStone'], { from: 0, route: [1], watch: [2] }],
    [findExercise('predict-last-stone'), [], ['hintCountFrom', 'hintStores'], { from: 1, route: [2, 3], isCounted: true }],
    [findExercise('avalanche-move'), [], ['hintCountFrom', 'relayGoesOn', 'hintLastHandful'], { route: [4, 5, 6, 7, 8], isCounted: true }],
    [findExercise('opening-move'), [], ['hintExtraTurn', 'hintExtraTurnFirst', 'hintCountFrom'], { from: 2, route: [3, 4, 5, 6], isCounted: true }],
    [findExercise('chain-three'), ['A6'], ['hintChain', 'hintExtraTurnFirst', 'hintCountFrom'], { from: 4, route: [5, 6], isCounted: true }],
    [findExercise('nothing-facing'), [], ['hintCountFrom', 'hintLastStone'], { from: 1, target: 3 }],
    [findExercise('out-first'), [], ['hintCountFrom', 'hintLeftovers'], { from: 5, target: 7 }],
    [findExercise('more-than-half'), [], ['hintSettle', 'hintTarget', 'hintCountFrom'], { from: 0, route: [1, 2], isCounted: true }],
    [findExercise('pie-choice'), [], ['hintPie'], undefined],
    [exerciseOf('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'captureOrNone' }), [], ['hintCapture', 'hintNoneFits'], undefined],
    [exerciseOf('1.1.1.3.2.1.15-1.1.1.1.1.1.18-a', { kind: 'chain' }), ['A4', 'restart', 'A6', 'A5'], ['hintChain', 'hintExtraTurnFirst', 'hintCountFrom'], { from: 5, route: [6], isCounted: true }],
    [exerciseOf('1.1.1.3.2.1.15-1.1.1.1.1.1.18-a', { kind: 'chain' }), ['A5'], ['hintStartAgain'], undefined],
    [exerciseOf(THREAT, { kind: 'defend' }), [], ['hintThreat', 'hintCountFrom'], { from: 3, route: [4, 5, 6, 7], isCounted: true }],
    [exerciseOf(THREAT, { kind: 'defend' }), ['A6'], ['hintCountFrom'], { from: 3, route: [4, 5, 6, 7], isCounted: true }],
  ])('follow the attempt: case %#', (exercise, words, codes, lastMarks) => {
    const hints = drillFor(exercise).hints(sit(exercise, ...words).attempt);
    expect(hints.map(({ note }) => note.code)).toEqual(codes);
    // The last hint to a move rings the pit to tap.
    const isToTap = drillFor(exercise).taps === 'row' && lastMarks?.isCounted;
    expect(hints.at(-1).marks).toEqual(isToTap ? { ...lastMarks, target: lastMarks.from, label: 'tapHere' } : lastMarks);
  });

  test.each(allExercises.map((exercise) => [exercise.id, exercise]))('%s has some', (_, exercise) => {
    expect(sit(exercise, 'hint').hint.steps).toBeGreaterThanOrEqual(exercise.goal.kind === 'pie' ? 1 : 2);
  });
});
