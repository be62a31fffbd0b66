import { formatPosition, legalMoves, marginOf, play, settledFor } from '../engine/core';
import type { Move, Pit, Position, Rules, Side } from '../engine/core';
import { readerOf } from './drill';

interface Entry {
  readonly pit: Pit;
  /** For the side to move, with perfect play. */
  readonly margin: number;
}

/** Exact answers by position, so that an endgame can be judged at once and without a solver. */
export type Book = Readonly<Record<string, Entry>>;

/** By position, the exact margin of each legal move for the side to move, in pit order. */
export type Margins = Readonly<Record<string, readonly Entry[]>>;

/** A side's final margin with perfect play from here. */
export function marginWith(book: Book, position: Position, side: Side): number {
  if (position.turn === 'end') return marginOf(position.board, side);
  const { margin } = book[formatPosition(position)];
  return position.turn === side ? margin : -margin;
}

/** The opponent's whole turn. No moves if it is not their turn. */
export function replyTo(lookUp: (position: Position) => Entry, position: Position, reader: Side, rules: Rules): Move[] {
  if (position.turn === reader || position.turn === 'end') return [];
  const move = play(position, lookUp(position).pit, rules);
  return [move, ...replyTo(lookUp, move.position, reader, rules)];
}

/** Covers every try of the side to move for as long as it is winning, and the reply to each. `solve` must be exact. */
export function writeBook(start: Position, rules: Rules, solve: (position: Position, rules: Rules) => Entry): Book {
  const reader = readerOf(start);
  const book: Record<string, Entry> = {};
  const lookUp = (position: Position): Entry => {
    const key = formatPosition(position);
    if (!(key in book)) {
      const { pit, margin } = solve(position, rules);
      book[key] = { pit, margin };
    }
    return book[key];
  };

  const explored = new Set<string>();
  const explore = (position: Position): void => {
    if (explored.has(formatPosition(position))) return;
    explored.add(formatPosition(position));
    for (const move of legalMoves(position, rules)) {
      if (move.position.turn === 'end' || settledFor(move.position.board) === reader) continue;
      lookUp(move.position);
      const next = replyTo(lookUp, move.position, reader, rules).at(-1) ?? move;
      if (marginWith(book, move.position, reader) > 0) explore(next.position);
    }
  };
  explore(start);
  return book;
}
