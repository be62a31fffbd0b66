import { legalMoves } from '../engine';
import type { Move, Position, Rules } from '../engine';

/** Every way to play out the mover's turn, extra turns included. */
export function wholeTurns(position: Position, rules: Rules): Move[][] {
  return legalMoves(position, rules).flatMap((move) =>
    move.summary.extraTurn ? wholeTurns(move.position, rules).map((rest) => [move, ...rest]) : [[move]],
  );
}

export const capturedBy = (turn: readonly Move[]): number => turn.at(-1)?.summary.captured ?? 0;

/** The turn that captures most, and the shortest of those. Nothing if the mover cannot capture. */
export function biggestCapture(position: Position, rules: Rules): Move[] | undefined {
  return wholeTurns(position, rules)
    .filter(capturedBy)
    .sort((one, other) => capturedBy(other) - capturedBy(one) || one.length - other.length)[0];
}

/** The most that a single move captures. */
export function mostCapturedAtOnce(position: Position, rules: Rules): number {
  return Math.max(0, ...legalMoves(position, rules).map(({ summary }) => summary.captured));
}

/** The most extra turns that the mover can earn in a row. */
export function longestChain(position: Position, rules: Rules): number {
  const chains = legalMoves(position, rules).filter(({ summary }) => summary.extraTurn);
  return Math.max(0, ...chains.map((move) => 1 + longestChain(move.position, rules)));
}
