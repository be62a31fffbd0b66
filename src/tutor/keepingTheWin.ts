// Where a reader who set out to win first went wrong.
import type { Move, Position } from '../engine/core';

/**
 * `letsGo`: it was won before this move, and is not now. `offPath`: it was won, and now nobody can tell.
 * `gone`: it is not won, and which earlier move was to blame is unknown. `lesser`: another move was better.
 */
export type SlipKind = 'letsGo' | 'offPath' | 'gone' | 'lesser';

export interface Slip {
  readonly kind: SlipKind;
  /** How many moves came before it. */
  readonly at: number;
  /** How many moves stay if it is taken back. */
  readonly backTo: number;
}

/** Whether A wins with perfect play, if that can be told. `isQuick` asks only for what needs no search. */
type IsWon = (position: Position, isQuick?: boolean) => boolean | undefined;

const lastSure = (moves: readonly Move[], isWon: IsWon): number =>
  moves.findLastIndex(({ before }) => before.turn === 'a' && isWon(before, true));

/** Of A's moves from the one at `from`. `winsByBook` knows of some moves without a search. */
export function firstSlip(
  moves: readonly Move[],
  from: number,
  winsByBook: (move: Move) => boolean | undefined,
  isWon: IsWon,
): Slip | undefined {
  for (const [at, move] of moves.entries()) {
    if (at < from || move.summary.mover !== 'a') continue;
    const after = winsByBook(move) ?? isWon(move.position);
    const before = after ? undefined : isWon(move.before);
    if (before) return { kind: after === false ? 'letsGo' : 'offPath', at, backTo: at };
    if (after === false && before === undefined)
      return { kind: 'gone', at, backTo: Math.max(0, lastSure(moves.slice(0, at), isWon)) };
  }
  return undefined;
}
