import { legalMoves } from '../engine/core';
import type { Move, Position, Rules } from '../engine/core';
import { waysToPlay } from '../engine/turns';

export const capturedBy = (turn: readonly Move[]): number => turn.at(-1)?.summary.captured ?? 0;

/** It captured, under rules that leave the capturing stone in its pit. */
export const leavesOwnStone = ({ captured, taken }: Move['summary']): boolean => captured > 0 && captured === taken;

/** The turn that captures most, and the shortest of those. Nothing if the mover cannot capture. */
export function biggestCapture(position: Position, rules: Rules): Move[] | undefined {
  return [...waysToPlay(position, rules)]
    .filter(capturedBy)
    .sort((one, other) => capturedBy(other) - capturedBy(one))[0];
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
