import { CELLS, limits, totalStones } from '../../engine/core';
import type { Cell, Position, Side } from '../../engine/core';

export type EntryRequest =
  | { readonly kind: 'count'; readonly cell: Cell; readonly count: number }
  | { readonly kind: 'turn'; readonly side: Side };

/** Stones that nobody has `entered` must not use up the limit, so the last of them give way. */
export function withCount({ board, turn }: Position, cell: Cell, count: number, entered: readonly Cell[]): Position {
  const counts = board.map((old, each) => (each === cell ? count : old));
  // More in one hollow than the whole board had is a slip, which must cost no other its stones.
  const spare = count > totalStones(board) ? [] : CELLS.filter((other) => !entered.includes(other));
  for (const each of spare.reverse())
    counts[each] = Math.max(0, counts[each] - Math.max(0, totalStones(counts) - limits.stones));
  return { board: counts, turn: turn === 'b' ? 'b' : 'a' };
}
