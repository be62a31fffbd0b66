import type { Board, Side } from '../../../engine/board';
import type { Game } from '../../../engine/game';

/** How a text was understood, so that a reader who must pick can be told. */
export type Style =
  | 'listed'
  | 'fromStoreB'
  | 'storesFirst'
  | 'storesLast'
  | 'asSeen'
  | 'mirrored'
  | 'leftColumn'
  | 'rightColumn'
  | 'moves'
  | 'movesFromZero';

export interface Reading {
  readonly game: Game;
  readonly style: Style;
  /** Even as the only reading, it needs the reader's word. */
  readonly isDoubtful?: boolean;
}

export interface BoardReading {
  readonly board: Board;
  readonly style: Style;
  /** The side of each name that heads a row. */
  readonly sides?: Readonly<Record<string, Side>>;
}

/** What the page knows that the text may not say. */
export interface Setting {
  /** It gives the rules, and the board that moves start from. */
  readonly game: Game;
  readonly isMirrored?: boolean;
}
