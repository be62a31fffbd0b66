import { cellOf, otherSide } from './board';
import type { Pit, Side } from './board';
import { play, refusalAt } from './move';
import type { Move, Refusal } from './move';
import { startingPosition } from './position';
import type { Position } from './position';
import { switches } from './rules';
import type { Rules } from './rules';

export type Action = { readonly kind: 'sow'; readonly side: Side; readonly pit: Pit } | { readonly kind: 'swap' };

export interface Game {
  readonly rules: Rules;
  readonly start: Position;
  readonly actions: readonly Action[];
}

/** A person is not a side: `first` starts as A, and moves as B after a swap. */
export type Person = 'first' | 'second';

/** An action as it was played. A swap has no move. */
export interface Step {
  readonly action: Action;
  readonly person: Person;
  readonly move?: Move;
}

export interface IllegalAction {
  /** Counted from 0. */
  readonly index: number;
  readonly action: Action;
  readonly reason: Refusal | 'no-swap';
}

export interface GameState {
  readonly position: Position;
  readonly steps: readonly Step[];
  readonly swapped: boolean;
  readonly canSwap: boolean;
  /** The action at which the replay stopped. Everything else describes the game just before it. */
  readonly illegal?: IllegalAction;
}

export function newGame(rules: Rules, start: Position = startingPosition(rules.stones)): Game {
  return { rules, start, actions: [] };
}

export const personAt = (side: Side, swapped: boolean): Person => ((side === 'a') === swapped ? 'second' : 'first');

export function sideOf(person: Person, swapped: boolean): Side {
  const side = person === 'first' ? 'a' : 'b';
  return swapped ? otherSide(side) : side;
}

export function isStartingBoard({ board, turn }: Position): boolean {
  return turn === 'a' && switches.stones.some((stones) => startingPosition(stones).board.join() === board.join());
}

/** Plays a game's actions in order, up to the first illegal one. */
export function replay({ rules, start, actions }: Game): GameState {
  const steps: Step[] = [];
  let position = start;
  let swapped = false;
  let pieOpen = rules.pie && isStartingBoard(start);
  const canSwap = (): boolean => pieOpen && position.turn === 'b';
  const state = (illegal?: IllegalAction): GameState => ({ position, steps, swapped, canSwap: canSwap(), illegal });

  for (const [index, action] of actions.entries()) {
    if (action.kind === 'swap') {
      if (!canSwap()) return state({ index, action, reason: 'no-swap' });
      steps.push({ action, person: 'second' });
      swapped = true;
      pieOpen = false;
    } else {
      const reason = refusalAt(position, cellOf(action.side, action.pit), rules);
      if (reason) return state({ index, action, reason });
      const move = play(position, action.pit, rules);
      steps.push({ action, person: personAt(action.side, swapped), move });
      position = move.position;
      if (action.side === 'b') pieOpen = false;
    }
  }
  return state();
}

/** A game without its first illegal action and all that follow. Pass its replay, if that is at hand. */
export function legalPart(game: Game, { steps }: GameState = replay(game)): Game {
  return { ...game, actions: steps.map(({ action }) => action) };
}
