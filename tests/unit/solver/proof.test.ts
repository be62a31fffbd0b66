import { expect, test } from 'vitest';
import { playGame, randomPlayer } from '../../../scripts/bench/games';
import { rules, walk } from '../../../scripts/proof/walk';
import { formatPosition, leaderOf, legalMoves, mirror, startingPosition, stonesInPits } from '../../../src/engine';
import { bookValues } from '../../../src/engine/solver/book';
import { chooseAction, seededRandom, solve, valueMoves } from '../../../src/engine/solver/core';
import { evaluate } from '../../../src/engine/solver/evaluate';
import { HAND_OVER, proofKey, provedMove } from '../../../src/engine/solver/proof';
import entries from '../../../src/engine/solver/proof.json';
import { isWonFor, valuesForHint } from '../../../src/engine/solver/solver';
import { variedDefense } from '../../../src/engine/solver/styles';
import { positionOf, rulesWith } from '../support/games';

const start = startingPosition(4);

function walked() {
  const [boards, handOvers] = [[], []];
  walk({
    pitAt(position) {
      boards.push(position);
      return provedMove(position, rules)?.pit ?? expect.fail(`${formatPosition(position)} is not in the proof`);
    },
    handOver: (position) => handOvers.push(position),
  });
  return { boards, handOvers };
}

test('every reply leads to an entry or a hand-over, and every entry is reached and claims a win', () => {
  const { boards, handOvers } = walked();
  expect(boards.map(proofKey).sort()).toEqual(Object.keys(entries).sort());
  expect(Math.max(...handOvers.map(({ board }) => stonesInPits(board)))).toBe(HAND_OVER);
  expect(Math.min(...Object.values(entries).map(([, margin]) => margin))).toBe(8);
});

test('its moves are best ones wherever the opening book has the board', () => {
  const shared = walked().boards.filter((position) => bookValues(position, rules));
  expect(shared.length).toBeGreaterThan(20);
  for (const position of shared) {
    const [values, proved] = [bookValues(position, rules), provedMove(position, rules)];
    expect(values).toContainEqual(proved);
    expect(proved.margin).toBe(Math.max(...values.map(({ margin }) => margin)));
  }
});

test('the solver, the hint and the analysis board give its move on no budget, from either side', () => {
  const position = walked().boards.find((each) => !bookValues(each, rules) && stonesInPits(each.board) > 38);
  const proved = provedMove(position, rules);
  expect(solve(mirror(position), rules, { nodes: 0 })).toEqual(proved);
  expect(valuesForHint(position, rules, 0)).toEqual([proved]);
  const { values, turn } = evaluate(position, rules, { nodes: 100 });
  expect([turn.pits[0], turn.margin]).toEqual([proved.pit, proved.margin]);
  expect(Math.max(...values.map(({ margin }) => margin))).toBe(proved.margin);
});

test('it is for the standard rules alone, and for the stores that it has', () => {
  expect(provedMove(start, rulesWith({ pie: true }))).toEqual({ pit: 3, margin: 8, exact: true });
  expect(provedMove(start, rulesWith({ capture: 'empty' }))).toBeUndefined();
  expect(provedMove(positionOf('4.4.4.4.4.4.0-4.4.4.4.4.4.9-a'), rules)).toBeUndefined();
});

test('the top rung, moving first, wins with no nodes to spend', () => {
  const a = (game, seed) => chooseAction(game, 'rung-8', { seed, nodes: 0 });
  const owl = (game, seed) => chooseAction(game, 'rung-7', { seed });
  for (let seed = 0; seed < 20; seed++) {
    const { board } = playGame(rules, { a, b: seed % 2 ? owl : randomPlayer }, seed).position;
    expect([leaderOf(board), board[6] - board[13] >= 8]).toEqual(['a', true]);
  }
});

test('a board is called won just when its exact value is above 0, and a tie is won for nobody', () => {
  const positions = [0, 1, 2, 3, 4, 5].flatMap((seed) =>
    playGame(rules, { a: randomPlayer, b: randomPlayer }, seed)
      .steps.map(({ move }) => move.before)
      .filter(({ board }) => stonesInPits(board) <= 24),
  );
  const margins = positions.map((position) => solve(position, rules).margin * (position.turn === 'a' ? 1 : -1));
  expect(margins).toContain(0);
  expect(positions.map((position) => ['a', 'b'].map((side) => isWonFor(side, position, rules, 0)))).toEqual(
    margins.map((margin) => [margin > 0, margin < 0]),
  );
  expect(isWonFor('a', startingPosition(6), rules, 1000)).toBeUndefined();
});

test('a varied defense gives up two stones at most, and never a win or a tie', () => {
  const pitsAt = (position) =>
    new Set(
      Array.from({ length: 30 }, (_, seed) => variedDefense(position, { rules, random: seededRandom(seed), nodes: 0 })),
    );
  expect(pitsAt(positionOf('4.4.0.5.5.0.2-5.5.5.5.4.4.0-b'))).toEqual(new Set([2, 4, 5]));
  for (const { position } of legalMoves(start, rules).filter(({ summary }) => !summary.extraTurn)) {
    const values = valueMoves(position, rules);
    const best = Math.max(...values.map(({ margin }) => margin));
    if (best >= 0)
      for (const pit of pitsAt(position)) expect(values).toContainEqual({ pit, margin: best, exact: true });
  }
});
