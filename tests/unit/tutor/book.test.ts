import { expect, test, vi } from 'vitest';
import { formatPosition, labelOf, mirror, presets } from '../../../src/engine';
import { drillFor, writeBook } from '../../../src/tutor';
import { marginWith } from '../../../src/tutor/book';
import { minimax } from '../solver/minimax';
import { exerciseOf, outcome, sit } from '../support/exercises';
import { positionOf } from '../support/games';

const solve = (position, rules) => minimax(position, rules).toSorted((one, other) => other.margin - one.margin)[0];
const bookOf = (text) => writeBook(positionOf(text), presets.standard, solve);
const toWin = (text) => exerciseOf(text, { kind: 'win', book: bookOf(text) });

// A6, A5, A6 banks all three stones. Starting with A5 gives one away.
const chain = (mine, theirs) => `0.0.0.0.2.1.${mine}-0.0.0.1.0.0.${theirs}-a`;
// Whatever A does, B banks three stones and goes out, and A keeps two.
const theirChain = (mine, theirs) => `0.0.0.1.0.1.${mine}-0.0.0.0.2.1.${theirs}-a`;
// Two stones walk toward each other, and A's captures on its third step.
const walk = (mine, theirs) => `1.0.0.0.0.0.${mine}-1.0.0.0.0.0.${theirs}-a`;

test.each([
  [
    'follows a winning try, and stops at one that only ties',
    chain(22, 22),
    {
      '0.0.0.0.0.2.23-0.0.0.1.0.0.22-a': { pit: 6, margin: 0 },
      '0.0.0.0.2.0.23-0.0.0.1.0.0.22-a': { pit: 5, margin: 2 },
      '0.0.0.0.0.1.24-0.0.0.1.0.0.22-a': { pit: 6, margin: 2 },
    },
  ],
  ['needs no entry once the game is over', '0.0.0.0.0.1.22-1.0.0.0.0.0.24-a', {}],
  ['needs no entry once the game is settled', chain(24, 20), {}],
  [
    'holds each reply, with the margin as its mover sees it',
    walk(23, 23),
    {
      '0.1.0.0.0.0.23-1.0.0.0.0.0.23-b': { pit: 1, margin: -2 },
      '0.0.1.0.0.0.23-0.1.0.0.0.0.23-b': { pit: 2, margin: -2 },
    },
  ],
  [
    'stops after the reply to a try that ties',
    walk(22, 24),
    { '0.1.0.0.0.0.22-1.0.0.0.0.0.24-b': { pit: 1, margin: 0 } },
  ],
])('a book %s', (_, text, book) => expect(bookOf(text)).toEqual(book));

test('a book solves each position once', () => {
  const counted = vi.fn(solve);
  const book = writeBook(positionOf(theirChain(23, 20)), presets.standard, counted);
  expect(counted.mock.calls.map(([position]) => formatPosition(position))).toEqual(Object.keys(book));
});

test.each([
  ['0.1.0.0.0.0.23-1.0.0.0.0.0.23-b', 2],
  ['0.0.0.0.0.0.21-0.0.0.0.0.0.27-end', -6],
])('in %s A ends %i ahead', (text, margin) => {
  const book = bookOf(walk(23, 23));
  expect(['a', 'b'].map((side) => marginWith(book, positionOf(text), side))).toEqual([margin, -margin]);
});

test.each([
  [chain(22, 22), ['A6'], 'open goOn', 'A6'],
  [chain(22, 22), ['A6', 'A5', 'A6'], 'solved right', 'A6'],
  [chain(22, 22), ['A5'], 'missed winLost tieAtBest', 'A5'],
  [chain(21, 23), ['A5'], 'missed winLost loseAtBest', 'A5'],
  [chain(23, 21), ['A6', 'A5'], 'solved youWin settled', 'A5'],
  [theirChain(23, 20), ['A4'], 'solved right', 'A4 B6 B5 B6'],
  [theirChain(22, 21), ['A4'], 'missed winLost', 'A4 B6 B5 B6'],
  [walk(23, 23), ['A1'], 'open goOn', 'A1 B1'],
  [walk(21, 25), ['A1'], 'missed winLost loseAtBest', 'A1 B1'],
])('to win %s, after %j: %s', (text, words, expected, played) => {
  const exercise = toWin(text);
  expect(outcome(exercise, ...words)).toBe(expected);
  const labels = sit(exercise, ...words).attempt.played.map(({ summary }) => labelOf(summary.from));
  expect(labels.join(' ')).toBe(played);
});

test.each([
  [chain(20, 24), ['A5'], [{ code: 'loseAtBest', count: 4 }]],
  [theirChain(22, 21), ['A4'], []],
  [chain(23, 21), ['A6', 'A5'], [{ code: 'settled', count: 25, total: 48 }]],
])('to win %s, %j is told with its facts', (text, words, notes) =>
  expect(sit(toWin(text), ...words).attempt.notes).toEqual(notes),
);

test('B can be the one to win', () => {
  const text = formatPosition(mirror(positionOf(walk(23, 23))));
  expect(outcome(toWin(text), 'B1', 'B2', 'B3')).toBe('solved right');
});

test('the solution and the hints follow the winning line', () => {
  const drill = drillFor(toWin(chain(22, 22)));
  expect(drill.solution()).toEqual([{ cell: 5 }, { cell: 4 }, { cell: 5 }]);
  expect(drill.hints(drill.start).map(({ note }) => note.code)).toEqual([
    'hintLookAhead',
    'hintExtraTurnFirst',
    'hintCountFrom',
  ]);
});
