import { legalMoves, presets, startingPosition, stonesInPits } from '../../src/engine/core';
import type { Position } from '../../src/engine/core';
import { bookKey, bookValues } from '../../src/engine/solver/book';
import type { Book } from '../../src/engine/solver/book';
import { wholeTurns } from '../../src/engine/turns';

const rules = presets.standard;
/** With this few stones in the pits, a browser's own search finds the best move. */
const SEARCHABLE = 32;

/**
 * The boards that the book leads to but lacks, the most wanted first. Every first turn and its best reply come before
 * all else. After that a line is less wanted for each turn in it, and for each stone that its moves give away.
 */
export function frontierOf(book: Book): Position[] {
  const reached = new Map<string, { position: Position; cost: number }>();

  function reach(position: Position, cost: number): void {
    const key = bookKey(position);
    if (position.turn === 'end' || stonesInPits(position.board) <= SEARCHABLE) return;
    if ((reached.get(key)?.cost ?? Infinity) <= cost) return;
    reached.set(key, { position, cost });
    const values = bookValues(position, rules, book);
    if (!values) return;
    const best = Math.max(...values.map(({ margin }) => margin));
    legalMoves(position, rules).forEach((move, place) => {
      const loss = best - values[place].margin;
      reach(move.position, cost + (move.summary.extraTurn ? 0 : 2) + (loss > 0 ? 2 + Math.min(loss, 8) / 4 : 0));
    });
  }

  for (const { position } of wholeTurns(startingPosition(rules.stones), rules)) reach(position, 0);
  // A fuller board is harder to search, so it earns its place in the download sooner.
  const rank = ({ position, cost }: { position: Position; cost: number }): number =>
    cost - stonesInPits(position.board) / 3;
  return [...reached]
    .filter(([key]) => !book[key])
    .sort(([, one], [, other]) => rank(one) - rank(other))
    .map(([, { position }]) => position);
}
