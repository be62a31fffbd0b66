import { facing } from '../engine/core';
import type { Cell, Move } from '../engine/core';

export type Label =
  | 'tapHere'
  | 'landHere'
  | 'atRisk'
  | 'facing'
  | 'nothingFacing'
  | 'capture'
  | 'extraTurn'
  | 'skip'
  | 'sweep'
  | 'better'
  | 'played';

/** What to point out on a board. */
export interface Marks {
  /** Where the stones were lifted. */
  readonly from?: Cell;
  /** Where each stone falls, in order. */
  readonly route?: readonly Cell[];
  /** A whole move in one stroke, from its pit to where its last stone falls. */
  readonly arrow?: { readonly from: Cell; readonly to: Cell };
  /** The hollow that matters most. */
  readonly target?: Cell;
  /** Other hollows to look at. */
  readonly watch?: readonly Cell[];
  /** The pit that was played, where the target would have been better. */
  readonly played?: Cell;
  /** What the rings mean. Without this a target is the last stone's. */
  readonly label?: Label;
  /** The stones that the label speaks of, or the extra turns in a row. */
  readonly count?: number;
  /** Pits to tap, in order. */
  readonly taps?: readonly Cell[];
  /** The route's stones are numbered. */
  readonly isCounted?: boolean;
}

/** Where each stone of a move falls, through every handful. */
export const dropsOf = ({ events }: Move): Cell[] =>
  events.flatMap((event) => (event.kind === 'drop' ? [event.cell] : []));

/** Where each stone of a move falls. Under relay sowing, each stone of the last handful. */
export function routeOf({ events }: Move): Cell[] {
  return events.reduce<Cell[]>((route, event) => {
    if (event.kind === 'relay') return [];
    return event.kind === 'drop' ? [...route, event.cell] : route;
  }, []);
}

export function marksOf(move: Move): Marks {
  const { from, last, landing, extraTurn, captured } = move.summary;
  const marks = { from, route: routeOf(move), target: last, watch: [] };
  const watch = [facing(last)];
  if (landing === 'capture') return { ...marks, watch, label: 'capture', count: captured };
  if (landing === 'nothing-facing') return { ...marks, watch, label: 'nothingFacing' };
  return extraTurn ? { ...marks, label: 'extraTurn' } : marks;
}

const arrowOf = ({ summary: { from, last } }: Move): Marks['arrow'] => ({ from, to: last });

/** A move that is still to be made. The ring is on the pit to tap. */
export const marksToPlay = (move: Move): Marks => ({
  target: move.summary.from,
  arrow: arrowOf(move),
  label: 'tapHere',
});

/** A capture that the other side could make. */
export function marksOfThreat(capture: Move): Marks {
  const { last } = capture.summary;
  return { target: last, watch: [facing(last)], arrow: arrowOf(capture), label: 'atRisk' };
}

/** How many extra turns in a row these moves end with. */
export const chainIn = (moves: readonly Move[]): number =>
  moves.length - 1 - moves.findLastIndex(({ summary }) => !summary.extraTurn);
