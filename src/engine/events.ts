import { rowOf, storeOf } from './board';
import type { Cell, Side } from './board';
import type { Position } from './position';

/** One thing that happens in a move. A move's last event is `extra-turn`, `pass` or `end`. */
export type MoveEvent =
  | { readonly kind: 'lift' | 'relay'; readonly cell: Cell; readonly count: number }
  | { readonly kind: 'drop' | 'skip'; readonly cell: Cell }
  | { readonly kind: 'capture'; readonly cell: Cell; readonly facing: Cell; readonly to: Side; readonly count: number }
  | Sweep
  | { readonly kind: 'extra-turn' }
  | { readonly kind: 'pass'; readonly to: Side }
  | { readonly kind: 'end' };

export interface Sweep {
  readonly kind: 'sweep';
  readonly row: Side;
  readonly to: Side;
  readonly count: number;
}

export function applyEvent(position: Position, event: MoveEvent): Position {
  const board = [...position.board];
  switch (event.kind) {
    case 'lift':
    case 'relay':
      board[event.cell] = 0;
      break;
    case 'drop':
      board[event.cell]++;
      break;
    case 'capture':
      // Under some rules the capturing stone is not counted, and stays.
      board[event.cell] += board[event.facing] - event.count;
      board[event.facing] = 0;
      board[storeOf(event.to)] += event.count;
      break;
    case 'sweep':
      for (const cell of rowOf(event.row)) board[cell] = 0;
      board[storeOf(event.to)] += event.count;
      break;
    case 'skip':
    case 'extra-turn':
      return position;
    case 'pass':
      return { board, turn: event.to };
    case 'end':
      return { board, turn: 'end' };
  }
  return { board, turn: position.turn };
}
