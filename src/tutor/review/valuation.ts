// What every pit was worth at every move of a game.
import { isStartingBoard, marginOf, pitOf, replay, sideOf } from '../../engine/core';
import type { Game, Move, Person, Pit, Position, Step } from '../../engine/core';
import { bestMargin } from '../coach';
import type { PitValue } from '../coach';

/** The solver, under the game's rules. */
export type Search = (position: Position, nodes: number) => Promise<readonly PitValue[]>;

/** With the book, enough to solve all but a few early moves. */
export const NODES_A_MOVE = 250_000;

/** For each step of a game, the value of every pit that could have been sown. A swap has none. */
export type Valuation = readonly (readonly PitValue[])[];

/** How far one person is ahead at the end, if both play their best from here. */
export interface Balance {
  readonly margin: number;
  readonly exact: boolean;
}

export const isExact = (values: readonly PitValue[]): boolean => values.every(({ exact }) => exact);

export const marginAfter = ({ summary }: Move, values: readonly PitValue[]): number =>
  bestMargin(values.filter(({ pit }) => pit === pitOf(summary.from)));

export const bestPits = (values: readonly PitValue[]): Pit[] =>
  values.filter(({ margin }) => margin === bestMargin(values)).map(({ pit }) => pit);

/** The step at which the swap was taken or refused, or -1. The search values the moves before it as if there were none. */
export function pieStep({ rules, start }: Game, steps: readonly Step[]): number {
  return rules.pie && isStartingBoard(start) ? steps.findIndex(({ person }) => person === 'second') : -1;
}

/** The balance of a game that is finished or was stopped, for `viewer`: at the start, then after each step. */
export function balancesOf(game: Game, valuation: Valuation, viewer: Person): Balance[] {
  const { steps, position, swapped } = replay(game);
  const isOver = position.turn === 'end';
  const balances: Balance[] = [{ margin: marginOf(position.board, sideOf(viewer, swapped)), exact: isOver }];
  const pie = pieStep(game, steps);
  for (let index = steps.length - 1; index >= 0; index--) {
    const { move, person } = steps[index];
    const values = valuation[move ? index : index + 1];
    if (index < pie) {
      balances.unshift({ ...balances[0], exact: false });
    } else {
      // Whoever may swap takes the better side.
      const margin = index === pie ? Math.abs(bestMargin(values)) : bestMargin(values);
      const seen = (lead: number): Balance => ({ margin: person === viewer ? lead : 0 - lead, exact: isExact(values) });
      // A proof of this move also proves the board that it left, even if the search from there ran out.
      if (move && (isExact(values) || (!isOver && index === steps.length - 1)))
        balances[0] = seen(marginAfter(move, values));
      balances.unshift(seen(margin));
    }
  }
  return balances;
}

/** The moves from a step to the end of its turn. */
export function turnFrom(steps: readonly Step[], index: number): Move[] {
  const move = steps.at(index)?.move;
  return move ? [move, ...(move.summary.extraTurn ? turnFrom(steps, index + 1) : [])] : [];
}
