import type { Pit } from '../../engine/core';
import type { Exercise } from '../../tutor';
import type { Twin } from '../twins/ids';
import type { Level, Theme } from './themes';

/** A puzzle as it is committed. */
export interface PuzzleSource {
  readonly id: string;
  readonly level: Level;
  readonly position: string;
  /** The pit that a `landing` puzzle asks about. */
  readonly pit?: Pit;
}

export interface ThemePuzzle extends Exercise {
  readonly theme: Theme;
  readonly level: Level;
}

/** A puzzle is an exercise, so `drillFor`, `tellTask` and `tellAnswer` take it as it is. */
export type Puzzle = ThemePuzzle | Twin;

/** What the browser knows of the puzzles without a download. */
export interface Catalog {
  /** How many puzzles each level of each theme has. */
  readonly totals: Readonly<Record<Theme, Readonly<Record<number, number>>>>;
  /** Those with fewer than three pits to choose from. */
  readonly narrow: readonly string[];
}
