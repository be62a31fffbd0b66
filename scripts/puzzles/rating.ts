import { labelOf } from '../../src/engine/core';
import type { Move, Pit, Position } from '../../src/engine/core';
import type { Level } from '../../src/content/puzzles/themes';

/** What a position is worth as a puzzle of one theme. */
export interface Rating {
  readonly level: Level;
  /** The one right first answer, which is kept from coming up too often. */
  readonly answer: string;
  readonly pit?: Pit;
}

/** Every puzzle that a position makes, given A's moves from it. */
export type Rater = (position: Position, moves: readonly Move[]) => Rating[];

export const NONE = 'none';

/** A puzzle, provided that every right way starts from the same pit. */
export function rated(level: Level | undefined, rightFirstMoves: readonly Move[]): Rating[] {
  const answers = [...new Set(rightFirstMoves.map(({ summary }) => labelOf(summary.from)))];
  return level && answers.length === 1 ? [{ level, answer: answers[0] }] : [];
}

/** The stones pass the other store and come back to A's side. */
export const goesRound = ({ summary: { from, sown } }: Move): boolean => from + sown > 12;

export const endsGame = ({ position }: Move): boolean => position.turn === 'end';

export function levelIf({ isHard, isMiddling }: { isHard: boolean; isMiddling: boolean }): Level {
  if (isHard) return 3;
  return isMiddling ? 2 : 1;
}

/** Level 1 up to the first limit, and level 2 up to the second. */
export const levelBy = (size: number, first: number, second: number): Level =>
  levelIf({ isHard: size > second, isMiddling: size > first });
