import { cellOf, facing, isPitOf, isStore, nextCell, otherSide, storeOf } from './board';
import type { Board, Cell, Pit, Side } from './board';
import { endingEvents, endingOf } from './ending';
import type { Ending } from './ending';
import { applyEvent } from './events';
import type { MoveEvent } from './events';
import { isOver, legalPits } from './position';
import type { Position } from './position';
import type { Rules } from './rules';

/** What the last stone did, which is also why it did or did not capture. */
export type Landing = 'store' | 'capture' | 'occupied' | 'their-side' | 'nothing-facing' | 'captures-off';

export interface Summary {
  readonly mover: Side;
  readonly from: Cell;
  /** The stones first lifted. */
  readonly sown: number;
  /** How many more pits were lifted under relay sowing. */
  readonly relays: number;
  readonly last: Cell;
  /** What `last` held just before the last stone fell. */
  readonly held: number;
  readonly landing: Landing;
  /** The stones that a capture stores, or 0. The capturing stone is one of them, unless the rules leave it. */
  readonly captured: number;
  /** How many of those came from the facing pit. */
  readonly taken: number;
  /** False when the game ends or the rules have none, even if the last stone fell in the store. */
  readonly extraTurn: boolean;
  readonly ending?: Ending;
}

export interface Move {
  readonly before: Position;
  readonly position: Position;
  readonly events: readonly MoveEvent[];
  readonly summary: Summary;
}

/** Why a hollow cannot be played. */
export type Refusal = 'over' | 'store' | 'other-row' | 'empty';

export function refusalAt(position: Position, cell: Cell, rules: Rules): Refusal | undefined {
  if (position.turn === 'end' || isOver(position, rules)) return 'over';
  if (isStore(cell)) return 'store';
  if (!isPitOf(position.turn, cell)) return 'other-row';
  return position.board[cell] === 0 ? 'empty' : undefined;
}

/** Sows on `board` in place and returns where the last stone fell. */
function sow(board: number[], from: Cell, mover: Side, rules: Rules, events: MoveEvent[]): Cell {
  let cell = from;
  // Every lap banks a stone, so a relay always stops.
  do {
    let hand = board[cell];
    events.push({ kind: events.length === 0 ? 'lift' : 'relay', cell, count: hand });
    board[cell] = 0;
    while (hand > 0) {
      cell = nextCell(cell);
      if (cell === storeOf(otherSide(mover))) {
        events.push({ kind: 'skip', cell });
      } else {
        events.push({ kind: 'drop', cell });
        board[cell]++;
        hand--;
      }
    }
  } while (rules.sowing === 'relay' && !isStore(cell) && board[cell] > 1);
  return cell;
}

function landingAt(cell: Cell, board: Board, mover: Side, rules: Rules): Landing {
  if (isStore(cell)) return 'store';
  if (!isPitOf(mover, cell) && rules.capture !== 'either-side') return 'their-side';
  if (board[cell] > 1) return 'occupied';
  if (rules.capture === 'none') return 'captures-off';
  return rules.capture === 'empty' || board[facing(cell)] > 0 ? 'capture' : 'nothing-facing';
}

/** Plays one of the mover's pits. Throws if the move is illegal. */
export function play(before: Position, pit: Pit, rules: Rules): Move {
  const mover = before.turn;
  if (mover === 'end' || !legalPits(before, rules).includes(pit))
    throw new RangeError(`pit ${pit} is not a legal move`);

  const from = cellOf(mover, pit);
  const board = [...before.board];
  const events: MoveEvent[] = [];
  const last = sow(board, from, mover, rules, events);
  const landing = landingAt(last, board, mover, rules);

  let position: Position = { board, turn: mover };
  const happen = (event: MoveEvent): void => {
    events.push(event);
    position = applyEvent(position, event);
  };

  const taken = landing === 'capture' ? board[facing(last)] : 0;
  const captured = landing === 'capture' ? taken + Number(rules.capture !== 'only-theirs') : 0;
  if (captured > 0) happen({ kind: 'capture', cell: last, facing: facing(last), to: mover, count: captured });

  const due = landing === 'store' && rules.extra !== 'none' ? mover : otherSide(mover);
  const ending = endingOf(position.board, due, rules);
  if (ending) endingEvents(ending).forEach(happen);
  else happen(due === mover ? { kind: 'extra-turn' } : { kind: 'pass', to: due });

  const summary: Summary = {
    mover,
    from,
    sown: before.board[from],
    relays: events.filter(({ kind }) => kind === 'relay').length,
    last,
    held: board[last] - 1,
    landing,
    captured,
    taken,
    extraTurn: position.turn === mover,
    ending,
  };
  return { before, position, events, summary };
}

export function legalMoves(position: Position, rules: Rules): Move[] {
  return legalPits(position, rules).map((pit) => play(position, pit, rules));
}
