import type { Cell, Move, Position, Side } from '../engine/core';
import type { Marks } from './marks';
import type { Note } from './notes';

export type Choice =
  | { readonly code: 'extraTurn' | 'capture' | 'turnEnds' | 'gameOver' | 'meAgain' | 'opponent' }
  | { readonly code: 'iWin' | 'theyWin' | 'tie' | 'none' | 'swap' | 'stay' }
  | { readonly code: 'score'; readonly mine: number; readonly theirs: number };

/** A hollow that was tapped, or one of the drill's choices by its place in the list. */
export type Guess = { readonly cell: Cell } | { readonly choice: number };

export type AttemptResult = 'open' | 'missed' | 'solved';

/** Stones that have been lifted, and the hollow that they are over. */
export interface Hand {
  readonly cell: Cell;
  readonly count: number;
}

/** `Played` is a move as its game's engine tells it. */
export interface Attempt<Played = Move> {
  readonly result: AttemptResult;
  readonly position: Position;
  readonly reader: Side;
  /** Every move since the start, the opponent's too. */
  readonly line: readonly Played[];
  /** The moves that the last answer set off. */
  readonly played: readonly Played[];
  /** Said before `played` is told, and `notes` after. */
  readonly verdict?: Note;
  readonly notes: readonly Note[];
  readonly marks?: Marks;
  readonly hand?: Hand;
  /** The reader has already dropped each stone of `played`, so it needs no showing. */
  readonly isSownByHand?: boolean;
}

export interface Hint {
  readonly note: Note;
  readonly marks?: Marks;
}

/** An exercise made ready to judge. */
export interface Drill<Played = Move> {
  readonly start: Attempt<Played>;
  /** Which hollows can be an answer. */
  readonly taps: 'row' | 'any' | 'none';
  readonly choices: readonly Choice[];
  /** Judges the next answer. When a tap is no answer at all, it returns only the reason. */
  answer(attempt: Attempt<Played>, answer: Guess): Attempt<Played> | Note;
  /** One right way from the start, if there is one. */
  solution(): Guess[] | undefined;
  /** From the gentlest to the plainest. */
  hints(attempt: Attempt<Played>): Hint[];
}

export const readerOf = ({ turn }: Position): Side => (turn === 'b' ? 'b' : 'a');

export function firstAttempt(position: Position, prompt: Note): Attempt {
  return { result: 'open', position, reader: readerOf(position), line: [], played: [], notes: [prompt] };
}

/** The attempt after some moves have been played out. */
export function afterMoves(
  attempt: Attempt,
  played: readonly Move[],
  result: AttemptResult,
  verdict?: Note,
  ...notes: Note[]
): Attempt {
  const position = played.at(-1)?.position ?? attempt.position;
  return { result, position, reader: attempt.reader, line: [...attempt.line, ...played], played, verdict, notes };
}

/** A miss that moved no stones can be put right where it stands. Any other starts again. */
export const isFinished = ({ result, line }: Attempt<unknown>): boolean =>
  result === 'solved' || (result === 'missed' && line.length > 0);
