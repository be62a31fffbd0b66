import { CELLS, PITS, SIDES, cellOf, isStore, otherSide, stonesInRow, storeOf, totalStones } from './board';
import type { Board, Pit, Side } from './board';
import type { Rules } from './rules';

export interface Position {
  readonly board: Board;
  readonly turn: Side | 'end';
}

/** The position in notation, which is also its identity. */
export function formatPosition({ board, turn }: Position): string {
  return `${board.slice(0, 7).join('.')}-${board.slice(7).join('.')}-${turn}`;
}

export function startingPosition(stones: number): Position {
  return { board: CELLS.map((cell) => (isStore(cell) ? 0 : stones)), turn: 'a' };
}

/** The side whose empty row ends the game, if there is one. `due` is the side due to move. */
export function sideOut(board: Board, due: Side, rules: Rules): Side | undefined {
  const sides = rules.end === 'no-move' ? [due] : [due, otherSide(due)];
  return sides.find((side) => stonesInRow(board, side) === 0);
}

/** Also true of a position that has a side to move but an empty row that the rules do not play on from. */
export function isOver({ board, turn }: Position, rules: Rules): boolean {
  return turn === 'end' || sideOut(board, turn, rules) !== undefined;
}

export function legalPits(position: Position, rules: Rules): Pit[] {
  const { board, turn } = position;
  if (turn === 'end' || isOver(position, rules)) return [];
  return PITS.filter((pit) => board[cellOf(turn, pit)] > 0);
}

/** A side's store minus the other's. */
export function marginOf(board: Board, side: Side): number {
  return board[storeOf(side)] - board[storeOf(otherSide(side))];
}

/** Who has the fuller store. At the end of a game that is the winner. */
export function leaderOf(board: Board): Side | 'tie' {
  return SIDES.find((side) => marginOf(board, side) > 0) ?? 'tie';
}

/** The side that can no longer be caught, because it has stored more than half of the stones. */
export function settledFor(board: Board): Side | undefined {
  return SIDES.find((side) => board[storeOf(side)] * 2 > totalStones(board));
}

/** The same position with the sides exchanged. */
export function mirror({ board, turn }: Position): Position {
  return { board: [...board.slice(7), ...board.slice(0, 7)], turn: turn === 'end' ? turn : otherSide(turn) };
}
