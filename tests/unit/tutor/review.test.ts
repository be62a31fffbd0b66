import { describe, expect, test } from 'vitest';
import { legalPits, parseLink, replay } from '../../../src/engine';
import { slipsIn } from '../../../src/tutor/review/slips';
import { balancesOf } from '../../../src/tutor/review/valuation';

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
  return slipsIn(game, valuationOf(game, margins, guessed), people);
}

describe('turning points', () => {
  const GAME = 'moves=a1.b1.a3.b3.a4';

  // prettier-ignore
  test.each([
    ['none in a faultless game', [], [], BOTH, []],
    ['a proved loss of one stone', [{ 6: 1 }], [], BOTH, [0]],
    ['an estimated loss of four, but not of three', [{ 6: 3 }, { 6: 4 }], [0, 1], BOTH, [1]],
    ['only the people asked about', [{ 6: 1 }, { 6: 1 }, { 6: 1 }], [], ['second'], [1]],
    ['the three biggest, in the order played', [{ 6: 1 }, { 6: 7 }, { 6: 2 }, { 6: 8 }, { 6: 5 }], [], BOTH, [1, 3, 4]],
    ['a lead of 26 that is cut to 4', [{ 1: 4, 6: 26 }, { 1: -1, 6: 1 }, { 3: -1, 6: 2 }, { 3: -1, 6: 3 }], [], BOTH, [0, 2, 3]],
    ['the biggest proved loss, beside bigger estimates', [{ 6: 9 }, { 6: 8 }, { 6: 7 }, { 3: 10, 6: 14 }], [0, 1, 2], BOTH, [0, 1, 3]],
    ['no small loss but the biggest, unless it changes the result', [{ 1: 5, 6: 8 }, { 1: 5, 6: 7 }, { 3: -1, 6: 1 }], [], BOTH, [0, 2]],
  ])('%s', (_, margins, guessed, people, indexes) => {
    expect(pointsOf(GAME, margins, guessed, people).map(({ index }) => index)).toEqual(indexes);
  });

  test('one estimated pit makes the whole loss an estimate', () => {
    const game = gameOf('moves=a1');
    const [values] = valuationOf(game, [{ 6: 5 }]);
    expect(slipsIn(game, [values.with(2, { ...values[2], exact: false })], BOTH)[0].isProved).toBe(false);
  });

  test.each([
    ['moves=a3.a6.b1', [0, 1, 2]],
    ['pie=true&moves=a3.a6.b1', [2]],
    ['pie=true&moves=a3.a6.swap.b1', [3]],
    ['pie=true&position=4.4.4.4.4.3.1-4.4.4.4.4.4.0-a&moves=a3.a6.b1', [0, 1, 2]],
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
