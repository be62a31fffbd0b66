import { describe, expect, test } from 'vitest';
import { labelOf, legalPits, parseLink, replay } from '../../../src/engine';
import { balancesOf, turningPoints } from '../../../src/tutor/review';

const BOTH = ['first', 'second'];
const gameOf = (link) => parseLink(link).value;

/** A search's verdict, given as each step's margins by pit. Any other pit is worth 0. `guessed` steps are not exact. */
const valuationOf = (game, margins, guessed = []) =>
  replay(game).steps.map(({ move }, index) =>
    (move ? legalPits(move.before, game.rules) : []).map((pit) => ({
      pit,
      margin: margins[index]?.[pit] ?? 0,
      exact: !guessed.includes(index),
    })),
  );

function pointsOf(link, margins, guessed = [], people = BOTH) {
  const game = gameOf(link);
  return turningPoints(game, valuationOf(game, margins, guessed), people);
}

const best = (...pits) => ({ kind: 'best', pits });
// A1 captures 7, A3 captures 3, and A5 earns an extra turn.
const TWO_CAPTURES = '1.0.1.0.2.5.10-1.1.2.1.6.1.17-a';
// B1 would capture the 6 stones in A5.
const THREAT = '1.1.1.1.6.2.15-1.0.3.3.3.3.8-a';

// prettier-ignore
test.each([
  ['any capture would do', TWO_CAPTURES, 'a6', { 1: 5, 3: 5 }, 'missedCapture', 'A1', { kind: 'capture' }],
  ['only the bigger capture would do', TWO_CAPTURES, 'a3', { 1: 5 }, 'missedCapture', 'A1', best(1)],
  ['a capture of two more', '1.0.1.0.2.5.10-1.1.2.1.4.1.19-a', 'a3', { 1: 5 }, 'missedCapture', 'A1', best(1)],
  ['a capture of only one more', '1.0.1.0.2.5.10-1.1.2.1.3.1.20-a', 'a3', { 1: 5 }, 'strategy', undefined, best(1)],
  ['the capture came later in the turn', TWO_CAPTURES, 'a5.a1', { 1: 5 }, 'strategy', undefined, best(1)],
  ['a pile left in danger', THREAT, 'a1.b1', { 6: 5 }, 'allowedCapture', 'B1', { kind: 'defend' }],
  ['a pile taken after an extra turn', THREAT, 'a1.b4.b1', { 6: 5 }, 'allowedCapture', 'B1', { kind: 'defend' }],
  ['a danger that they overlooked', THREAT, 'a1.b6', { 6: 5 }, 'strategy', undefined, best(6)],
  ['a danger that the better move leaves too', THREAT, 'a1.b1', { 2: 5 }, 'strategy', undefined, best(2)],
  ['a danger only one stone smaller', THREAT, 'a4.b1', { 2: 5 }, 'strategy', undefined, best(2)],
  ['a smaller danger that remains', '1.1.1.1.6.2.15-1.0.1.0.3.3.13-a', 'a1.b1', { 6: 5 }, 'allowedCapture', 'B1', best(6)],
  ['a danger left by a later move', '1.1.1.3.6.2.13-1.0.3.3.3.3.8-a', 'a4.a1.b1', { 6: 5 }, 'strategy', undefined, best(6)],
  ['an extra turn, whatever they then took', '1.1.1.3.6.2.13-1.0.3.3.3.3.8-a', 'a1.b1', { 4: 5 }, 'extraTurn', undefined, best(4)],
  ['the wrong extra turn, with 14 stones left', '0.0.0.0.2.1.17-0.0.0.5.3.3.17-a', 'a5', { 6: 2 }, 'endgame', undefined, best(6)],
  ['the wrong extra turn, with 15 stones left', '0.0.0.0.2.1.17-0.0.0.5.4.3.16-a', 'a5', { 6: 2 }, 'strategy', undefined, best(6)],
])('%s', (_, position, moves, margins, theme, capture, goal) => {
  const [point] = pointsOf(`position=${position}&moves=${moves}`, [margins]);
  expect([point.theme, point.capture && labelOf(point.capture.summary.from), point.exercise.goal]).toEqual([theme, capture, goal]);
});

test('under relay sowing, the retry of an allowed capture names the best pits', () => {
  const [point] = pointsOf('position=1.0.0.0.3.0.22-1.0.0.0.0.0.21-a&sowing=relay&moves=a1.b1', [{ 5: 5 }]);
  expect([point.theme, point.exercise.goal]).toEqual(['allowedCapture', best(5)]);
});

describe('turning points', () => {
  const GAME = 'moves=a1.b1.a3.b3.a4';

  // prettier-ignore
  test.each([
    ['none in a faultless game', [], [], BOTH, []],
    ['a proved loss of one stone', [{ 6: 1 }], [], BOTH, [0]],
    ['an estimated loss of four, but not of three', [{ 6: 3 }, { 6: 4 }], [0, 1], BOTH, [1]],
    ['only the people asked about', [{ 6: 1 }, { 6: 1 }, { 6: 1 }], [], ['second'], [1]],
    ['the two biggest, in the order played', [{ 6: 1 }, { 6: 4 }, { 6: 2 }, { 6: 5 }, { 6: 3 }], [], BOTH, [1, 3]],
    ['the biggest losses, not the biggest leads', [{ 1: 20, 6: 21 }, { 1: 1, 6: 5 }, { 3: 2, 6: 7 }, { 3: 10, 6: 12 }, { 4: 3, 6: 6 }], [], BOTH, [1, 2]],
    ['a lost win before a bigger loss', [{ 1: 1, 6: 9 }, { 1: -1, 6: 1 }, { 3: 1, 6: 8 }, { 3: 1, 6: 7 }, { 6: 1 }], [], BOTH, [1, 4]],
    ['a move that still wins by five, but not by six', [{ 1: 6, 6: 30 }, { 1: 5, 6: 6 }], [], BOTH, [1]],
  ])('%s', (_, margins, guessed, people, indexes) => {
    expect(pointsOf(GAME, margins, guessed, people).map(({ index }) => index)).toEqual(indexes);
  });

  test('a retry starts where the slip was made', () => {
    const [point] = pointsOf(GAME, [{}, { 1: -2, 5: 2, 6: 3 }]);
    expect(point).toMatchObject({ index: 1, person: 'second', best: 3, got: -2, isProved: true });
    expect(point.exercise).toEqual({
      id: 'retry-2',
      position: point.move.before,
      rules: gameOf(GAME).rules,
      goal: best(6),
    });
  });

  test('an estimate accepts only its best pit', () => {
    expect(pointsOf(GAME, [{ 4: 4, 5: 5, 6: 6 }], [0])).toMatchObject([
      { isProved: false, exercise: { goal: best(6) } },
    ]);
  });

  test('one estimated pit makes the whole loss an estimate', () => {
    const game = gameOf('moves=a1');
    const [values] = valuationOf(game, [{ 6: 5 }]);
    expect(turningPoints(game, [values.with(2, { ...values[2], exact: false })], BOTH)[0].isProved).toBe(false);
  });

  test.each([
    ['moves=a3.a6.b1', [0, 1]],
    ['pie=true&moves=a3.a6.b1', [2]],
    ['pie=true&moves=a3.a6.swap.b1', [3]],
    ['pie=true&position=4.4.4.4.4.3.1-4.4.4.4.4.4.0-a&moves=a3.a6.b1', [0, 1]],
  ])('an opening that could be swapped is never blamed: %s', (link, indexes) => {
    expect(pointsOf(link, Array(4).fill({ 5: 2 })).map(({ index }) => index)).toEqual(indexes);
  });
});

describe('balances', () => {
  // A tilde marks an estimate. These games were stopped, so their last boards are valued, not counted.
  // prettier-ignore
  test.each([
    ['estimates, as the first player sees them', 'moves=a3.a6.b1', [{ 1: 8 }, { 1: 6 }, { 2: 3 }], [0, 1, 2], 'first', '~8 ~6 ~-3 ~0'],
    ['estimates, as the second player sees them', 'moves=a3.a6.b1', [{ 1: 8 }, { 1: 6 }, { 2: 3 }], [0, 1, 2], 'second', '~-8 ~-6 ~3 ~0'],
    ['a proved move proves the board that it left', 'moves=a1.b1', [{ 1: -4, 3: 8 }, { 2: 9 }], [1], 'first', '8 -4 ~0'],
    ['a swap hands over the lead', 'pie=true&moves=a1.swap.b1', [{ 3: 8 }, {}, { 1: -5, 2: -5, 3: -5, 4: -5, 5: -5, 6: -5 }], [], 'second', '~5 5 5 5'],
    ['a swap was there to be taken', 'pie=true&moves=a1.b1', [{ 3: 8 }, { 1: -5, 2: -5, 3: -5, 4: -5, 5: -5, 6: -5 }], [], 'second', '~5 5 -5'],
  ])('%s', (_, link, margins, guessed, viewer, expected) => {
    const game = gameOf(link);
    const balances = balancesOf(game, valuationOf(game, margins, guessed), viewer);
    expect(balances.map(({ margin, exact }) => `${exact ? '' : '~'}${margin}`).join(' ')).toBe(expected);
  });
});
