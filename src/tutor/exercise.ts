import type { Pit, Position, Rules } from '../engine/core';
import type { Book, Margins } from './book';

/** The way that an endgame is won, where the exercise is about that. */
export type Plan = 'hoard' | 'starve';

/** Goals that are met by playing one or more of the reader's own pits. */
export type MoveGoal = {
  /** Of several pits that pass, the one that hints and "Show me" lead to. */
  readonly taught?: Pit;
} & (
  | { readonly kind: 'extraTurn' | 'capture' | 'captureOrNone' | 'biggest' }
  | { readonly kind: 'chain' | 'combination' | 'defend' | 'settle' | 'twoThreats' }
  /**
   * Any of `pits` passes. Whoever sets the exercise answers for their being the best.
   * The turn goes on at each position in `onward`, which has the pits that pass there.
   */
  | { readonly kind: 'best'; readonly pits: readonly Pit[]; readonly onward?: Readonly<Record<string, readonly Pit[]>> }
  /** Every move of the turn must be a best one. `margins` has each board that a right move leads to. */
  | { readonly kind: 'perfect'; readonly margins: Margins }
  | { readonly kind: 'win'; readonly book: Book; readonly plan?: Plan }
);

/** Goals that are met by saying, from a few choices, what sowing `pit` will do. */
export interface QuizGoal {
  readonly kind: 'outcome' | 'nextTurn' | 'score' | 'winner';
  readonly pit: Pit;
}

/** Goals that are met by a tap or a choice that plays no move of the reader's own. */
export type QuestionGoal =
  | QuizGoal
  | { readonly kind: 'fill' | 'ownStore' }
  | { readonly kind: 'facingPit' | 'sow' | 'landing'; readonly pit: Pit }
  /** The other player opens with `opening`, and the reader may swap. */
  | { readonly kind: 'pie'; readonly opening: readonly Pit[] };

export type Goal = MoveGoal | QuestionGoal;

/** Plain data, so that it passes from the build to the browser. The reader is the side to move. */
export interface Exercise {
  readonly id: string;
  readonly position: Position;
  readonly rules: Rules;
  readonly goal: Goal;
  /** The words of the teacher who made it. */
  readonly teacherSays?: string;
}
