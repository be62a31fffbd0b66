// A race to store a few stones, in which the reader is A.
import { leaderOf, legalMoves, SIDES, storeOf } from '../engine/core';
import type { Move, Position, Rules, Side } from '../engine/core';

/** Nobody, while it goes on. If a row runs out first, whoever leads. */
export function raceWinner({ board, turn }: Position, goal: number): Side | 'tie' | undefined {
  return SIDES.find((side) => board[storeOf(side)] >= goal) ?? (turn === 'end' ? leaderOf(board) : undefined);
}

export const storedBy = ({ before, position, summary: { mover } }: Move): number =>
  position.board[storeOf(mover)] - before.board[storeOf(mover)];

/** An extra turn, or else a move that scores, or else any. Of equals, the one nearest the store. */
export function raceHint(position: Position, rules: Rules): Move {
  const worth = (move: Move): number => storedBy(move) + Number(move.summary.extraTurn);
  return legalMoves(position, rules).reduce((best, move) => (worth(move) >= worth(best) ? move : best));
}
