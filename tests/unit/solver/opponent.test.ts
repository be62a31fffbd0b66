import { describe, expect, test } from 'vitest';
import { formatMoves, marginOf, newGame, parseMoves, presets, replay, startingPosition } from '../../../src/engine';
import { LADDER, chooseAction, solve, valueMoves } from '../../../src/engine/solver';
import { singleChanges } from '../../../src/tutor/referee';
import { combinations, positionOf, rulesWith } from '../support/games';
import { thinned } from '../support/sample';

const seeds = Array.from({ length: 40 }, (_, seed) => seed);
const gameAfter = (moves, rules) => ({ ...newGame(rules), actions: parseMoves(moves).value });

/** Lets one level play both sides while `goesOn` holds. */
function playOn(game, level, options, goesOn = ({ position }) => position.turn !== 'end') {
  for (let state = replay(game); ; state = replay(game)) {
    expect(state.illegal).toBeUndefined();
    if (!goesOn(state)) return state;
    game = { ...game, actions: [...game.actions, chooseAction(game, level, options)] };
  }
}
const firstTurn = (rules, level, options) =>
  playOn(newGame(rules), level, options, ({ position }) => position.turn === 'a');

test('the levels play legal games to the end under every rule combination', () => {
  thinned(combinations(['capture', 'end', 'leftovers', 'sowing', 'extra'])).forEach((rules, seed) => {
    const level = 1 + ((seed + Math.floor(seed / 6)) % 3);
    const game = newGame({ ...rules, stones: 3, pie: seed % 5 < 3 });
    expect(playOn(game, level, { seed, nodes: 200 }).position.turn).toBe('end');
  });
});

test.each([1, 2])('level %i repeats a game with the same seed, and varies with another', (level) => {
  const actions = (seed) => playOn(newGame(presets.standard), level, { seed }).steps.map(({ action }) => action);
  expect(actions(1)).toEqual(actions(1));
  expect(actions(1)).not.toEqual(actions(2));
});

test.each([
  [1, 'rung-1'],
  [2, 'rung-6'],
  [3, 'rung-8'],
])('level %i is %s', (level, rung) => {
  const game = gameAfter('a3.a1.b2', presets.standard);
  const choices = (opponent) => seeds.slice(0, 8).map((seed) => chooseAction(game, opponent, { seed, nodes: 20_000 }));
  expect(choices(level)).toEqual(choices(rung));
});

test('level 2 rescues a big pile that is about to be captured', () => {
  const game = newGame(presets.standard, positionOf('1.1.0.0.9.0.16-1.0.1.1.1.1.16-a'));
  const [worst] = valueMoves(game.start, game.rules).sort((one, other) => one.margin - other.margin);
  expect(worst.pit).not.toBe(5);
  for (const seed of seeds) expect(chooseAction(game, 2, { seed }).pit).toBe(5);
});

test('level 3 plays an endgame perfectly', () => {
  const start = positionOf('2.1.0.3.1.1.16-1.0.2.1.2.1.17-a');
  const { position } = playOn(newGame(presets.standard, start), 3, { seed: 1 });
  expect(marginOf(position.board, 'a')).toBe(solve(start, presets.standard).margin);
});

test.each([
  [1, 2],
  [2, 5],
])('under avalanche level %i opens with at most %i moves', (level, most) => {
  const lengths = seeds.map((seed) => firstTurn(presets.avalanche, level, { seed }).steps.length);
  expect(Math.max(...lengths)).toBe(most);
});

describe.each([1, 3])('under the pie rule level %i', (level) => {
  const rules = rulesWith({ pie: true });
  const options = { seed: 1, nodes: 150_000 };

  test('swaps after a strong first turn and not after a weak one', () => {
    expect(chooseAction(gameAfter('a3.a6', rules), level, options).kind).toBe('swap');
    expect(chooseAction(gameAfter('a1', rules), level, options).kind).toBe('sow');
  });

  test('opens with neither of those', () => {
    const { steps } = firstTurn(rules, level, options);
    expect(['a3.a6', 'a1']).not.toContain(formatMoves(steps.map(({ action }) => action)));
  });
});

test('a finished or illegal game is refused', () => {
  const over = newGame(presets.standard, { ...startingPosition(4), turn: 'end' });
  expect(() => chooseAction(over, 1, { seed: 1 })).toThrow('over');
  expect(() => chooseAction(gameAfter('b1', presets.standard), 1, { seed: 1 })).toThrow('illegal');
});

describe('the ladder', () => {
  const choices = (rung, text) =>
    seeds.map((seed) => chooseAction(newGame(presets.standard, positionOf(text)), rung, { seed }).pit);
  const shareOf = (rung, text, pit) => choices(rung, text).filter((each) => each === pit).length / seeds.length;

  test.each(LADDER)('%s plays legal games to the end under every switch', (rung) => {
    for (const { rules } of singleChanges(presets.standard))
      expect(playOn(newGame(rules), rung, { seed: 1, nodes: 300 }).position.turn).toBe('end');
  });

  test('the second sees extra turns, and the third captures', () => {
    const [extraTurn, capture] = [
      ['3.3.3.5.2.4.4-4.4.4.4.4.4.0-a', 5],
      ['2.3.0.1.4.5.6-4.3.2.5.4.3.6-a', 1],
    ].map(([text, pit]) => LADDER.slice(0, 4).map((rung) => shareOf(rung, text, pit) > 0.5));
    expect(extraTurn).toEqual([false, true, true, true]);
    expect(capture).toEqual([false, false, true, true]);
  });

  test('the third never guards, and the fourth does', () => {
    const atRisk = '5.0.0.0.3.2.17-1.0.1.1.1.1.16-a';
    const losesThePile = (rung) => choices(rung, atRisk).filter((pit) => pit === 1).length;
    expect(losesThePile('rung-3')).toBeGreaterThan(15);
    expect(losesThePile('rung-4')).toBeLessThan(6);
  });

  test('the top one opens from the book, even with no nodes', () => {
    const opening = (rung) =>
      formatMoves(firstTurn(presets.standard, rung, { seed: 1, nodes: 0 }).steps.map(({ action }) => action));
    expect(opening('rung-8')).toBe('a3.a6');
  });
});
