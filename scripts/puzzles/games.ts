import { legalMoves, marginOf, mirror, presets, settledFor, startingPosition } from '../../src/engine/core';
import type { Move, Position, Rules } from '../../src/engine/core';
import { shuffled } from '../../src/engine/random';

export const RULES = presets.standard;

export type Random = () => number;

/** How much a move tempts someone who looks no further than their own store. */
export const appealOf = ({ position, summary }: Move): number =>
  marginOf(position.board, summary.mover) + (summary.extraTurn ? 1.5 : 0);

/** A casual player: takes what is on offer two times in three, and otherwise plays anything. */
function casualMove(position: Position, random: Random, rules: Rules): Move {
  const moves = shuffled(legalMoves(position, rules), random);
  return random() < 1 / 3 ? moves[0] : moves.reduce((best, move) => (appealOf(move) > appealOf(best) ? move : best));
}

/** The positions of one game while it is undecided, in a random order, each turned so that A is to move. */
export function playGame(random: Random, rules = RULES): Position[] {
  const positions: Position[] = [];
  let position = startingPosition(rules.stones);
  while (position.turn !== 'end' && !settledFor(position.board)) {
    positions.push(position.turn === 'a' ? position : mirror(position));
    position = casualMove(position, random, rules).position;
  }
  // The first few positions are much the same in every game.
  return shuffled(positions.slice(4), random);
}
