// Oware, under the abapa rules. It shares Kalah's board, positions and notation, and none of its rules.
import {
  PITS,
  SIDES,
  cellOf,
  isPitOf,
  isStore,
  nextCell,
  otherSide,
  pitOf,
  rowOf,
  stonesInRow,
  storeOf,
} from '../board';
import type { Board, Cell, Pit, Side } from '../board';
import type { Sweep } from '../events';
import type { Refusal } from '../move';
import type { Position } from '../position';

/** One thing that happens in a move. A move's last event is `pass` or `end`. */
export type OwareEvent =
  | { readonly kind: 'lift'; readonly cell: Cell; readonly count: number }
  | { readonly kind: 'drop' | 'skip'; readonly cell: Cell }
  | { readonly kind: 'capture'; readonly cells: readonly Cell[]; readonly to: Side; readonly count: number }
  | Sweep
  | { readonly kind: 'pass'; readonly to: Side }
  | { readonly kind: 'end' };

/** A store has enough, the next player has no move, or a position has come again. */
export type OwareEnding = 'enough' | 'no-move' | 'repetition';

export interface OwareMove {
  readonly before: Position;
  readonly position: Position;
  readonly events: readonly OwareEvent[];
  readonly summary: {
    readonly mover: Side;
    readonly from: Cell;
    readonly sown: number;
    readonly last: Cell;
    /** The pits of 2 or 3 that end with the last stone's, from that one backward. */
    readonly chain: readonly Cell[];
    readonly captured: number;
    /** The chain held all their stones, so it was not taken. */
    readonly isGrandSlam: boolean;
    readonly ending?: OwareEnding;
  };
}

const ENOUGH = 25;

const hasEnough = (board: Board): boolean => SIDES.some((side) => board[storeOf(side)] >= ENOUGH);

export function legalPits({ board, turn }: Position): Pit[] {
  if (turn === 'end' || hasEnough(board)) return [];
  const mustFeed = stonesInRow(board, otherSide(turn)) === 0;
  return PITS.filter((pit) => board[cellOf(turn, pit)] > (mustFeed ? PITS.length - pit : 0));
}

export function applyEvent({ board, turn }: Position, event: OwareEvent): Position {
  const take = (cells: readonly Cell[], to: Side, count: number): Board =>
    board.map((held, cell) => (cells.includes(cell) ? 0 : held + (cell === storeOf(to) ? count : 0)));
  switch (event.kind) {
    case 'lift':
      return { board: take([event.cell], 'a', 0), turn };
    case 'drop':
      return { board: board.map((held, cell) => held + Number(cell === event.cell)), turn };
    case 'capture':
      return { board: take(event.cells, event.to, event.count), turn };
    case 'sweep':
      return { board: take(rowOf(event.row), event.to, event.count), turn };
    case 'pass':
      return { board, turn: event.to };
    default:
      return { board, turn: event.kind === 'end' ? 'end' : turn };
  }
}

function chainFrom(last: Cell, board: Board, mover: Side): Cell[] {
  const isTaken = isPitOf(otherSide(mover), last) && (board[last] === 2 || board[last] === 3);
  return isTaken ? [last, ...(last > 0 ? chainFrom(last - 1, board, mover) : [])] : [];
}

function endingOf(next: Position, earlier: readonly Position[]): OwareEnding | undefined {
  if (hasEnough(next.board)) return 'enough';
  if (legalPits(next).length === 0) return 'no-move';
  const isSame = ({ board, turn }: Position): boolean =>
    turn === next.turn && board.every((held, cell) => held === next.board[cell]);
  return earlier.some(isSame) ? 'repetition' : undefined;
}

/** Plays one of the mover's pits. `earlier` holds the game's positions so far. Throws if the move is illegal. */
export function play(before: Position, pit: Pit, earlier: readonly Position[] = []): OwareMove {
  const mover = before.turn;
  if (mover === 'end' || !legalPits(before).includes(pit)) throw new RangeError(`pit ${pit} is not a legal move`);
  const [from, rival] = [cellOf(mover, pit), otherSide(mover)];
  const sown = before.board[from];
  const events: OwareEvent[] = [];
  let position = before;
  const happen = (event: OwareEvent): void => {
    events.push(event);
    position = applyEvent(position, event);
  };

  happen({ kind: 'lift', cell: from, count: sown });
  let last = from;
  for (let hand = sown; hand > 0;) {
    last = nextCell(last);
    if (isStore(last)) continue;
    happen({ kind: last === from ? 'skip' : 'drop', cell: last });
    if (last !== from) hand--;
  }

  const chain = chainFrom(last, position.board, mover);
  const count = chain.reduce((sum, cell) => sum + position.board[cell], 0);
  const isGrandSlam = count > 0 && count === stonesInRow(position.board, rival);
  const captured = isGrandSlam ? 0 : count;
  if (captured > 0) happen({ kind: 'capture', cells: chain, to: mover, count });

  const ending = endingOf({ board: position.board, turn: rival }, earlier);
  for (const row of ending ? SIDES : []) {
    const left = stonesInRow(position.board, row);
    if (left > 0) happen({ kind: 'sweep', row, to: row, count: left });
  }
  happen(ending ? { kind: 'end' } : { kind: 'pass', to: rival });
  return { before, position, events, summary: { mover, from, sown, last, chain, captured, isGrandSlam, ending } };
}

/** A game's moves, as far as its pits are legal. */
export function replay(start: Position, pits: readonly Pit[]): OwareMove[] {
  const moves: OwareMove[] = [];
  const positions = [start];
  for (const pit of pits) {
    const position = positions[moves.length];
    if (!legalPits(position).includes(pit)) break;
    const move = play(position, pit, positions);
    moves.push(move);
    positions.push(move.position);
  }
  return moves;
}

/** Why a hollow cannot be sown, if it cannot. */
export function owareRefusal(position: Position, cell: Cell): Refusal | 'mustFeed' | undefined {
  const { board, turn } = position;
  if (turn === 'end') return 'over';
  if (!isPitOf(turn, cell)) return isStore(cell) ? 'store' : 'other-row';
  if (legalPits(position).includes(pitOf(cell))) return undefined;
  return board[cell] === 0 ? 'empty' : 'mustFeed';
}
