import { isOver, refusalAt, replay } from '../../engine/core';
import type { Cell, Game, GameState, Move, Position, Refusal as KalahRefusal, Rules, Step } from '../../engine/core';
import { raceWinner } from '../../tutor/race';

export type Refusal = KalahRefusal | 'mustFeed';

/** A game after some actions. `Played` is a move as the variant's engine tells it. */
export interface Replay<Played = unknown> extends Omit<GameState, 'steps'> {
  readonly steps: readonly (Omit<Step, 'move'> & { readonly move?: Played })[];
}

/** What one game of the family does its own way. Oware has no switches, and ignores `rules`. */
export interface Variant<Played = unknown> {
  readonly name: 'kalah' | 'oware';
  /** Plays a game's actions in order, up to the first illegal one. */
  replay(game: Game): Replay<Played>;
  refusalAt(position: Position, cell: Cell, rules: Rules): Refusal | undefined;
  isOver(position: Position, rules: Rules): boolean;
}

export const kalah: Variant<Move> = { name: 'kalah', replay, refusalAt, isOver };

/** Kalah, until a store holds `goal` stones. */
export const raceTo = (goal: number): Variant<Move> => ({
  ...kalah,
  isOver: (position) => raceWinner(position, goal) !== undefined,
});
