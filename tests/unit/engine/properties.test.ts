import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  applyEvent,
  formatPosition,
  formatRules,
  isOver,
  legalMoves,
  legalPits,
  limits,
  mirror,
  play,
  presets,
  startingPosition,
  totalStones,
} from '../../../src/engine/core';
import { anyPosition, combinations, positionOf } from '../support/games';
import { thinned } from '../support/sample';

/** Plays to the end, taking each choice from `picks` in turn. */
function playOut(start, rules, picks) {
  const moves = [];
  for (let position = start; !isOver(position, rules) && moves.length < limits.moves;) {
    const pits = legalPits(position, rules);
    const pit = pits[picks[moves.length % picks.length] % pits.length];
    const move = play(position, pit, rules);
    moves.push({ ...move, pit });
    position = move.position;
  }
  return moves;
}

const same = (one, other) => formatPosition(one) === formatPosition(other);

const laws = {
  'stones are conserved': ({ before, position }) => totalStones(position.board) === totalStones(before.board),
  'stores never shrink': ({ before, position }) =>
    [6, 13].every((store) => position.board[store] >= before.board[store]),
  'events fold to the result': ({ before, events, position }) => same(events.reduce(applyEvent, before), position),
  'the sides are symmetric': ({ before, pit, position }, rules) =>
    same(play(mirror(before), pit, rules).position, mirror(position)),
  'notation round-trips': ({ position }) =>
    positionOf(formatPosition(position)).board.join() === position.board.join() &&
    positionOf(formatPosition(position)).turn === position.turn,
};

test.each(thinned(combinations().map((rules, index) => [formatRules(rules), rules, index])))('%s', (_, rules, seed) => {
  const picks = fc.array(fc.nat(59), { minLength: 7, maxLength: 20 });
  const playable = anyPosition.filter((position) => !isOver(position, rules));
  fc.assert(
    fc.property(playable, picks, (position, choices) => {
      for (const start of [position, startingPosition(rules.stones)]) {
        const moves = playOut(start, rules, choices);
        expect(moves.at(-1).position.turn, 'games end').toBe('end');
        const broken = Object.keys(laws).filter((law) => !moves.every((move) => laws[law](move, rules)));
        expect(broken).toEqual([]);
      }
    }),
    // Only five switches change a move, so each way of moving still gets 24 runs.
    { numRuns: 1, seed },
  );
});

test('the avalanche opener can bank 43 stones in one turn', () => {
  const mostBanked = (position) =>
    position.turn === 'a'
      ? Math.max(...legalMoves(position, presets.avalanche).map((move) => mostBanked(move.position)))
      : position.board[6];
  expect(mostBanked(startingPosition(4))).toBe(43);
});
