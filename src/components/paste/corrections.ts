// What is most often wrong with a reading, each put right by one tap.
import { rowOf } from '../../engine/core';
import type { Position } from '../../engine/core';

const [NEAR, FAR] = [rowOf('a'), rowOf('b')];

/** Each gives, for every hollow, the one whose stones it takes. */
const REARRANGED = {
  swapStores: [...NEAR, 13, ...FAR, 6],
  flipTop: [...NEAR, 6, ...[...FAR].reverse(), 13],
  // Each row goes straight across, as the eye sees it.
  swapRows: [...[...FAR].reverse(), 6, ...[...NEAR].reverse(), 13],
};

export const CORRECTIONS = ['swapStores', 'flipTop', 'swapRows', 'otherMover'] as const;
export type Correction = (typeof CORRECTIONS)[number];

export function corrected({ board, turn }: Position, correction: Correction): Position {
  if (correction === 'otherMover') return { board, turn: turn === 'a' ? 'b' : 'a' };
  return { board: REARRANGED[correction].map((cell) => board[cell]), turn };
}
