// The kinds of question that a plan can ask, and what their workings share.
import { authoredPosition } from '../../../content/positions';
import { PITS, cellOf, labelOf, pitOf, play, startingPosition, storeOf, totalStones } from '../../../engine/core';
import type { Cell, Move, Pit, Position, Rules } from '../../../engine/core';
import type { Words } from '../../../i18n';
import type { UnitWords } from '../../../i18n/unit';
import { placeOf, readerAgainst } from '../../../narration/players';
import type { Question } from '../period';

interface OnBoard {
  /** Both rows in notation. Where it has no stores, they make the stones up to a usual game's. */
  readonly board: string;
}
export type OfPit = OnBoard & { readonly pit: Pit };
interface OfGames {
  readonly from: number;
  readonly games: number;
  readonly scale: number;
}

export type Sources = Record<
  'landing' | 'lap' | 'needs' | 'byPattern' | 'again' | 'capture' | 'isCapture' | 'sweep',
  OfPit
> &
  Record<'owareLanding' | 'owareCapture' | 'owareLap', OfPit> &
  Record<'count' | 'extra' | 'pattern' | 'toWin' | 'total', OnBoard> &
  Record<'groups' | 'share' | 'enough', { readonly stones: number }> &
  Record<'more' | 'games', OfGames> & { draw: { readonly scale: number }; map: object };

export type Asked<Kind extends keyof Sources = keyof Sources> = {
  [Each in Kind]: { readonly kind: Each } & Sources[Each];
}[Kind];

export interface Setting {
  readonly t: Words;
  readonly u: UnitWords;
  readonly rules: Rules;
}

export const [MINE, THEIRS] = [storeOf('a'), storeOf('b')];
export const ALL_PITS = 2 * PITS.length;
/** The store is the place after the last pit. */
export const STORE_PLACE = PITS.length + 1;
/** Every pit, and one store. */
export const LAP = ALL_PITS + 1;

export function positionOf({ board }: OnBoard): Position {
  const [mine, theirs] = board.split('-');
  const left = totalStones(startingPosition(4).board) - totalStones(board.split(/[.-]/).map(Number));
  const hasStores = mine.split('.').length > PITS.length;
  return authoredPosition(
    hasStores ? `${board}-a` : `${mine}.${Math.floor(left / 2)}-${theirs}.${Math.ceil(left / 2)}-a`,
  );
}

/** A board with one pit ringed, which is sown to show the answer. */
export const ringed = (position: Position, pit: Pit): Pick<Question, 'position' | 'marks' | 'shows'> => ({
  position,
  marks: { from: cellOf('a', pit) },
  shows: { position, pit },
});

export const moveOf = (source: OfPit, rules: Rules): Move => play(positionOf(source), source.pit, rules);
export const sownIn = ({ before, summary }: Move): ReturnType<typeof ringed> => ringed(before, pitOf(summary.from));
export const placeIn = (t: Words, cell: Cell): string => placeOf(readerAgainst(t, 'a'), cell);

/** A long move as whole laps and a remainder. */
export const inLaps = (
  u: UnitWords,
  from: Cell,
  sown: number,
  lap: number,
): Pick<Question, 'text' | 'given' | 'equation'> => ({
  text: u.asks.lap({ count: sown, pit: labelOf(from) }),
  given: u.givens.lap({ count: lap }),
  equation: `${sown} = [${Math.floor(sown / lap)}] × ${lap} + [${sown % lap}]`,
});

/** Where a move would end with more or fewer stones. */
export function endWith({ before, summary: { from, sown } }: Move, more: number, rules: Rules): Cell {
  const board = before.board.map((count, cell) => (cell === from ? sown + more : count));
  return play({ ...before, board }, pitOf(from), rules).summary.last;
}

export type Workings = {
  readonly [Kind in keyof Sources]: (
    source: Sources[Kind],
    setting: Setting,
  ) => Omit<Question, 'replies'> & Partial<Question>;
};
