import { otherSide, stonesInRow } from './board';
import type { Board, Side } from './board';
import { applyEvent } from './events';
import type { MoveEvent, Sweep } from './events';
import { sideOut } from './position';
import type { Position } from './position';
import type { Rules } from './rules';

export interface Ending {
  /** The side whose empty row ended the game. */
  readonly out: Side;
  /** The stones left in the other row. */
  readonly leftovers: number;
  /** Absent when nothing is left, or when the leftovers stay where they are. */
  readonly sweep?: Sweep;
}

export function endingOf(board: Board, due: Side, rules: Rules): Ending | undefined {
  const out = sideOut(board, due, rules);
  if (!out) return undefined;
  const row = otherSide(out);
  const leftovers = stonesInRow(board, row);
  if (leftovers === 0 || rules.leftovers === 'uncounted') return { out, leftovers };
  return {
    out,
    leftovers,
    sweep: { kind: 'sweep', row, to: rules.leftovers === 'owner' ? row : out, count: leftovers },
  };
}

export function endingEvents({ sweep }: Ending): MoveEvent[] {
  return sweep ? [sweep, { kind: 'end' }] : [{ kind: 'end' }];
}

/** Closes a position that is set up with an empty row. Returns nothing if play goes on, or is already closed. */
export function finish(
  position: Position,
  rules: Rules,
): { position: Position; events: MoveEvent[]; ending: Ending } | undefined {
  const ending = position.turn === 'end' ? undefined : endingOf(position.board, position.turn, rules);
  if (!ending) return undefined;
  const events = endingEvents(ending);
  return { position: events.reduce(applyEvent, position), events, ending };
}
