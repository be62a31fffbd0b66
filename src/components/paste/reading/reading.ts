import type { Game, NotationError } from '../../../engine/core';

export interface Reading {
  readonly game: Game;
  /** Its link says that the players ended it early. */
  readonly hasStopped?: boolean;
  /** The text gave only moves, so the start is not open to correction. */
  readonly isOnlyMoves?: boolean;
  /** The parts of the text that it makes nothing of. */
  readonly unused: readonly string[];
}

export type Pasted =
  /** The likeliest first, and each leads to another board. The site's own text has just one, and needs no yes. */
  | { readonly ok: true; readonly readings: readonly Reading[]; readonly isOwn: boolean }
  | { readonly ok: false; readonly error: NotationError; readonly numbers?: readonly string[] };

/** What the page knows that the text may not say. */
export interface Setting {
  /** It gives the rules, and the board that moves start from. */
  readonly game: Game;
  readonly isMirrored?: boolean;
}
