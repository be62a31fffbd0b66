// A board as it is being copied on the pad.
import * as v from 'valibot';
import { CELLS, SIDES, limits, totalStones } from '../../engine/core';
import type { Cell, Position, Side } from '../../engine/core';

export interface Draft {
  readonly position: Position;
  /** The hollows whose counts have been entered. */
  readonly entered: readonly Cell[];
  /** The last count would have passed the limit. */
  readonly isTooFull?: boolean;
}

const numbers = v.array(v.pipe(v.number(), v.safeInteger(), v.minValue(0)));
export const draftSchema = v.object({
  position: v.object({ board: numbers, turn: v.picklist(SIDES) }),
  entered: numbers,
});

export type DraftRequest =
  | { readonly kind: 'count'; readonly cell: Cell; readonly count: number }
  | { readonly kind: 'turn'; readonly side: Side };

export const draftOf = ({ board, turn }: Position): Draft => ({
  position: { board, turn: turn === 'b' ? 'b' : 'a' },
  entered: [],
});

export function reduceDraft(draft: Draft, request: DraftRequest): Draft {
  const { board, turn } = draft.position;
  if (request.kind === 'turn') return { position: { board, turn: request.side }, entered: draft.entered };
  const { cell, count } = request;
  const entered = [...new Set([...draft.entered, cell])];
  const counts = board.map((old, each) => (each === cell ? count : old));
  // Stones that nobody has entered must not use up the limit, so the last of them give way.
  // But more in one hollow than the whole board had is a slip, which must cost no other its stones.
  const spare = count > totalStones(board) ? [] : CELLS.filter((other) => !entered.includes(other));
  for (const each of spare.reverse())
    counts[each] = Math.max(0, counts[each] - Math.max(0, totalStones(counts) - limits.stones));
  return totalStones(counts) > limits.stones
    ? { ...draft, isTooFull: true }
    : { position: { board: counts, turn }, entered };
}
