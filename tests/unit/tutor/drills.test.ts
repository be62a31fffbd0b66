import { describe, expect, test } from 'vitest';
import { formatPosition, mirror } from '../../../src/engine';
import { drillFor, solvedAttempt } from '../../../src/tutor';
import { exerciseOf, outcome, sit } from '../support/exercises';
import { rulesWith } from '../support/games';
import { findExercise } from './lessons';

const ALL_PITS = [...'AB'].flatMap((side) => [1, 2, 3, 4, 5, 6].map((pit) => side + pit));

// prettier-ignore
test.each([
  ['starting-board', [], 'open tapEachPit'],
  ['starting-board', ['A1'], 'open pitsToFill'],
  ['starting-board', ['A1', 'A1'], 'open alreadyFull'],
  ['starting-board', ['mine'], 'missed notQuite storesStartEmpty'],
  ['starting-board', ['theirs', ...ALL_PITS.toReversed()], 'solved right filled'],
  ['find-your-store', [], 'open tapHollow'],
  ['find-your-store', ['theirs'], 'missed notQuite isTheirStore'],
  ['find-your-store', ['A6'], 'missed notQuite isPit'],
  ['find-your-store', ['A6', 'mine'], 'solved right isYourStore'],
  ['find-facing-pit', ['B2'], 'missed notQuite faces'],
  ['find-facing-pit', ['mine'], 'missed notQuite storeFacesNothing'],
  ['find-facing-pit', ['B5'], 'solved right faces'],
  ['sow-by-hand', ['B1'], 'open pickUp'],
  ['sow-by-hand', ['A1'], 'open inHand'],
  ['sow-by-hand', ['A1', 'A1'], 'missed notQuite startedInSamePit'],
  ['sow-by-hand', ['A1', 'A2', 'A2'], 'missed notQuite oneStoneEach'],
  ['sow-by-hand', ['A1', 'A3'], 'missed notQuite jumpedAhead'],
  ['sow-by-hand', ['A1', 'theirs'], 'missed notQuite wentClockwise'],
  ['sow-by-hand', ['A1', 'A3', 'A2'], 'open inHand'],
  ['sow-by-hand', ['A2', 'A3', 'A4', 'A5'], 'solved right'],
  ['sow-by-hand', ['A1', 'A2', 'A1'], 'missed notQuite jumpedAhead'],
  ['sow-by-hand', ['A1', 0], 'open pickUp'],
  ['past-your-store', ['A5', 'A4'], 'missed notQuite wentClockwise'],
  ['past-your-store', ['A5', 'A6', 'B1'], 'missed notQuite skippedOwnStore'],
  ['past-your-store', ['A5', 'A6', 'B2'], 'missed notQuite jumpedAhead'],
  ['skip-their-store', ['A6', 'mine', 'B1', 'B2', 'B3', 'B4', 'B5', 'B6', 'theirs'], 'missed notQuite fedTheirStore'],
  ['predict-last-stone', ['A5'], 'solved right'],
  ['predict-last-stone', ['A4'], 'missed notQuite startedInSamePit'],
  ['predict-last-stone', ['B5'], 'missed notQuite wentClockwise'],
  ['predict-last-stone', ['B1'], 'missed notQuite countTheRoute'],
  ['predict-round-the-corner', ['B4'], 'missed notQuite skippedOwnStore'],
  ['thirteen-stones', ['A2'], 'missed notQuite fedTheirStore'],
  ['thirteen-stones', ['A3'], 'solved right'],
  ['thirteen-stones', ['A4'], 'missed notQuite skippedStartingPit'],
  ['thirteen-stones', ['theirs'], 'missed notQuite countTheRoute'],
  ['avalanche-move', ['A3'], 'missed notQuite relayGoesOn'],
  ['avalanche-move', ['mine'], 'missed notQuite relayGoesOn'],
  ['opening-move', [], 'open tapPit'],
  ['opening-move', ['A3'], 'solved gotExtraTurn'],
  ['opening-move', ['A1'], 'missed noExtraTurn fellShort'],
  ['opening-move', ['A4'], 'missed noExtraTurn passedStore'],
  ['opening-move', ['B4'], 'open refused'],
  ['chain-three', ['A6'], 'open chainSoFar'],
  ['chain-three', ['A6', 'A5', 'A6'], 'solved right chainSoFar'],
  ['chain-three', ['A5'], 'missed notQuite longerChain'],
  ['chain-three', ['A6', 'A4'], 'missed noExtraTurn passedStore'],
  ['capture-puzzle', ['A1'], 'solved gotCapture'],
  ['capture-puzzle', ['A2'], 'missed noCapture lookForEmptyPit'],
  ['round-the-board', ['A6'], 'solved gotCapture'],
  ['empty-capture', ['A3'], 'solved gotCapture'],
  ['more-than-half', ['A1'], 'solved right settled'],
  ['more-than-half', ['A2'], 'solved right settled'],
  ['more-than-half', ['A6'], 'missed notQuite notSettled'],
  ['pie-choice', [], 'open tapChoice'],
  ['pie-choice', ['B1'], 'open tapChoice'],
  ['pie-choice', [0], 'solved swapped'],
  ['pie-choice', [0, 1], 'solved stayed'],
  ['out-first', ['A6'], 'open tapChoice'],
  ['out-first', [0], 'missed notQuite forgotSweep'],
  ['out-first', [2], 'missed notQuite'],
  ['out-first', [1], 'solved right'],
  ['leftovers-to-emptier', [1], 'missed notQuite'],
  ['leftovers-to-emptier', [2], 'missed notQuite'],
  ['last-move', [0], 'missed notQuite'],
])('%s after %j: %s', (id, words, expected) => expect(outcome(findExercise(id), ...words)).toBe(expected));

// The prose around each of these leads up to this very answer.
test.each([
  ['landing-on-stones', { code: 'opponent' }, 'occupied'],
  ['passing-the-store', { code: 'opponent' }, 'their-side'],
  ['nothing-facing', { code: 'turnEnds' }, 'nothing-facing'],
  ['their-side', { code: 'turnEnds' }, 'their-side'],
  ['after-a-capture', { code: 'opponent' }, 'capture'],
  ['leftovers-to-emptier', { code: 'iWin' }, 'store'],
  ['play-on', { code: 'opponent' }, 'their-side'],
  ['last-move', { code: 'gameOver' }, 'store'],
  ['final-score', { code: 'score', mine: 26, theirs: 22 }, 'capture'],
  ['out-first', { code: 'theyWin' }, 'their-side'],
  ['level-stores', { code: 'score', mine: 24, theirs: 24 }, 'store'],
])('the answer to %s is %j', (id, choice, landing) => {
  const drill = drillFor(findExercise(id));
  expect(drill.choices[drill.solution()[0].choice]).toEqual(choice);
  expect(solvedAttempt(drill).line[0].summary.landing).toBe(landing);
});

describe('quizzes', () => {
  test.each([
    ['4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', 'outcome', 3, 'extraTurn'],
    ['4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', 'nextTurn', 3, 'meAgain'],
    ['2.3.0.1.4.5.6-4.3.2.5.4.3.6-a', 'outcome', 1, 'capture'],
    ['0.0.0.0.0.1.23-0.2.0.0.2.0.20-a', 'winner', 6, 'tie'],
  ])('in %s the %s of pit %i is %s', (position, kind, pit, code) => {
    const drill = drillFor(exerciseOf(position, { kind, pit }));
    expect(drill.choices[drill.solution()[0].choice]).toEqual({ code });
  });

  test('the wrong scores are the usual mistakes', () => {
    const exercise = findExercise('final-score');
    const scores = drillFor(exercise).choices.map(
      ({ mine, theirs }, index) => `${mine}-${theirs} ${outcome(exercise, index)}`,
    );
    expect(scores).toEqual([
      '26-22 solved right',
      '23-25 missed notQuite gaveLeftoversAway',
      '23-22 missed notQuite forgotSweep',
    ]);
  });

  test('forgetting the sweep is blamed only where owners sweep', () => {
    const exercise = { ...findExercise('final-score'), rules: rulesWith({ leftovers: 'emptier' }) };
    expect([0, 1, 2].map((choice) => outcome(exercise, choice))).toEqual([
      'missed notQuite',
      'solved right',
      'missed notQuite',
    ]);
  });

  test('a score that two rules agree on is offered once', () => {
    const exercise = exerciseOf('0.0.0.0.0.1.23-0.0.0.0.0.0.24-a', { kind: 'score', pit: 6 }, { end: 'no-move' });
    expect(drillFor(exercise).choices).toHaveLength(1);
  });

  test.each(['score', 'winner'])('there is no %s before the game ends', (kind) => {
    expect(drillFor(exerciseOf('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind, pit: 1 })).solution()).toBeUndefined();
  });
});

const TWO_CAPTURES = '1.0.1.0.2.5.10-1.1.2.1.6.1.17-a';
const NO_CAPTURE = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
const COMBINATION = '1.0.3.0.1.1.14-7.1.0.0.2.1.17-a';
const THREAT = '1.1.1.1.6.2.15-1.0.3.3.3.3.8-a';

// prettier-ignore
test.each([
  [TWO_CAPTURES, { kind: 'capture' }, ['A1'], 'solved gotCapture'],
  [TWO_CAPTURES, { kind: 'capture' }, ['A3'], 'solved gotCapture'],
  [TWO_CAPTURES, { kind: 'capture' }, ['A5'], 'missed noCapture captureInOneMove'],
  [TWO_CAPTURES, { kind: 'biggest' }, ['A1'], 'solved gotCapture'],
  [TWO_CAPTURES, { kind: 'biggest' }, ['A3'], 'missed notQuite biggerCapture'],
  [TWO_CAPTURES, { kind: 'captureOrNone' }, [], 'open tapPitOrNone'],
  [TWO_CAPTURES, { kind: 'captureOrNone' }, [0], 'missed thereIsOne'],
  [TWO_CAPTURES, { kind: 'best', pits: [1, 5] }, ['A5'], 'solved right'],
  [TWO_CAPTURES, { kind: 'best', pits: [1, 5] }, ['A3'], 'missed notQuite betterMove'],
  [NO_CAPTURE, { kind: 'captureOrNone' }, [0], 'solved right noneIsRight'],
  [NO_CAPTURE, { kind: 'captureOrNone' }, ['A1'], 'missed noCapture'],
  [NO_CAPTURE, { kind: 'biggest' }, ['A1'], 'missed noCapture lookForEmptyPit'],
  [COMBINATION, { kind: 'combination' }, ['A1'], 'missed notQuite captureToBeat'],
  [COMBINATION, { kind: 'combination' }, ['A6'], 'open goOn'],
  [COMBINATION, { kind: 'combination' }, ['A6', 'A5'], 'solved gotCapture'],
  [THREAT, { kind: 'defend' }, ['A6'], 'solved right safe'],
  [THREAT, { kind: 'defend' }, ['A1'], 'missed notSafe'],
  ['1.1.1.1.6.1.16-1.0.3.3.3.3.8-a', { kind: 'defend' }, ['A6'], 'open goOn'],
  ['1.0.0.0.2.1.22-1.1.1.1.1.1.16-a', { kind: 'settle' }, ['A6', 'A5'], 'open goOn'],
  ['1.0.0.0.2.1.22-1.1.1.1.1.1.16-a', { kind: 'settle' }, ['A6', 'A5', 'A6'], 'solved right settled'],
  ['0.0.0.0.0.1.23-0.2.0.0.2.0.20-a', { kind: 'extraTurn' }, ['A6'], 'missed noExtraTurn'],
])('%s, %j, after %j: %s', (position, goal, words, expected) => {
  expect(outcome(exerciseOf(position, goal), ...words)).toBe(expected);
});

test.each([
  [findExercise('opening-move'), ['A1'], { code: 'fellShort', count: 2 }],
  [findExercise('starting-board'), ['A1'], { code: 'pitsToFill', count: 11 }],
  [findExercise('starting-board'), ALL_PITS, { code: 'filled', each: 4, total: 48 }],
  [findExercise('find-facing-pit'), ['B2'], { code: 'faces', pit: 'B2', facing: 'A5' }],
  [findExercise('sow-by-hand'), ['A1', 'A2'], { code: 'inHand', count: 3 }],
  [findExercise('chain-three'), ['A5'], { code: 'longerChain', count: 3 }],
  [findExercise('more-than-half'), ['A6'], { code: 'notSettled', count: 22, needed: 25 }],
  [findExercise('more-than-half'), ['A1'], { code: 'settled', count: 25, total: 48 }],
  [exerciseOf(TWO_CAPTURES, { kind: 'biggest' }), ['A3'], { code: 'biggerCapture', count: 7 }],
  [exerciseOf(COMBINATION, { kind: 'combination' }), ['A1'], { code: 'captureToBeat', count: 3 }],
])('a note has its facts: case %#', (exercise, words, note) =>
  expect(sit(exercise, ...words).attempt.notes).toEqual([note]),
);

test('a failed defense is punished with the biggest capture', () => {
  const { played } = sit(exerciseOf(THREAT, { kind: 'defend' }), 'A1').attempt;
  expect(played.at(-1).summary).toMatchObject({ mover: 'b', from: 7, captured: 7 });
});

test('sowing by hand moves one stone a tap, past their store', () => {
  const { position, hand, marks } = sit(
    findExercise('skip-their-store'),
    'A6',
    'mine',
    'B1',
    'B2',
    'B3',
    'B4',
    'B5',
    'B6',
    'A1',
  ).attempt;
  expect(formatPosition(position)).toBe('3.3.1.4.2.0.7-2.4.3.5.2.4.7-a');
  expect(hand).toEqual({ cell: 0, count: 1 });
  expect(marks).toEqual({ from: 5, route: [6, 7, 8, 9, 10, 11, 12, 0] });
});

test('a swap gives the reader side A and moves no stone', () => {
  const [before, swapped, stayed] = [[], [0], [1]].map((words) => sit(findExercise('pie-choice'), ...words).attempt);
  expect([before.reader, swapped.reader, stayed.reader]).toEqual(['b', 'a', 'b']);
  expect(swapped.position).toEqual(before.position);
  expect(drillFor({ ...findExercise('pie-choice'), goal: { kind: 'pie', opening: [3] } }).solution()).toBeUndefined();
});

test('the reader can be B', () => {
  const exercise = findExercise('capture-puzzle');
  expect(outcome({ ...exercise, position: mirror(exercise.position) }, 'B1')).toBe('solved gotCapture');
});
