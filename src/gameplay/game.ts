import { isOver, ownerOf, personAt, pitOf, refusalAt, replay, settledFor } from '../engine/core';
import type { Action, Cell, Game, GameState, Person, Refusal, Rules } from '../engine/core';

/** A game, and how much of it is on the board. */
export interface GameInHand {
  /** Its actions include those that were undone. */
  readonly game: Game;
  readonly at: number;
  /** The swap was turned down. That is a step to undo, though it is no action of the game. */
  readonly hasStayed?: boolean;
  /** The players ended the game after its last action, because its result was settled. */
  readonly hasStopped?: boolean;
  /** How many moves have just been played, and so are shown stone by stone. */
  readonly played?: number;
  readonly isUndone?: boolean;
  /** Why the last tap did nothing. */
  readonly refused?: { readonly reason: Refusal | 'wait'; readonly cell: Cell };
}

export type GameRequest =
  | { readonly kind: 'tap'; readonly cell: Cell }
  /** The computer's choice in `asked`, which may no longer be the game on the board. */
  | { readonly kind: 'reply'; readonly action: Action; readonly asked: Game }
  /** The move that led there is played back, unless the jump `isAtOnce`. */
  | { readonly kind: 'jump'; readonly at: number; readonly isAtOnce?: boolean }
  /** `playOn` and `stop` let go of the undone moves. */
  | { readonly kind: 'swap' | 'stay' | 'stop' | 'undo' | 'redo' | 'playOn' };

/** A game after its last legal action. */
export const inHand = (game: Game): GameInHand => ({ game, at: replay(game).steps.length });

/** The game without its undone actions. */
export const gameSoFar = ({ game, at }: GameInHand): Game => ({ ...game, actions: game.actions.slice(0, at) });

/** Nobody, once the game is over. */
export function personToMove({ position, swapped }: GameState, rules: Rules): Person | undefined {
  return position.turn === 'end' || isOver(position, rules) ? undefined : personAt(position.turn, swapped);
}

/** Whether the board shows the end of a game that was stopped early. */
export const isStopped = ({ hasStopped, game, at }: GameInHand): boolean =>
  hasStopped === true && at === game.actions.length;

/** Play could go on, but one store has more than half of the stones. */
export const canStop = (hand: GameInHand, now: GameState): boolean =>
  !isStopped(hand) && personToMove(now, hand.game.rules) !== undefined && settledFor(now.position.board) !== undefined;

/** The points at which a person had a choice. Undo and redo step over the computer's moves. */
function choicesIn({ steps }: GameState, computer?: Person): number[] {
  return steps.flatMap(({ person }, index) => (person === computer ? [] : [index]));
}

/** `now` is the replay of the game so far. */
export function canUndo(hand: GameInHand, now: GameState, computer?: Person): boolean {
  return isStopped(hand) || (now.canSwap && hand.hasStayed === true) || choicesIn(now, computer).length > 0;
}

/** Whatever else `state` holds is passed on. With no `computer`, people move for both sides. */
export function reduceGame<State extends GameInHand>(state: State, request: GameRequest, computer?: Person): State {
  const { game, at } = state;
  const soFar = gameSoFar(state);
  const now = replay(soFar);
  const isComputersTurn = computer !== undefined && personToMove(now, game.rules) === computer;
  const isOffered = now.canSwap && !state.hasStayed && !isComputersTurn;

  const next = (change: Partial<GameInHand>): State => ({
    ...state,
    played: undefined,
    isUndone: undefined,
    refused: undefined,
    ...change,
  });
  const act = (action: Action): State => {
    const longer = { ...game, actions: [...soFar.actions, action] };
    return replay(longer).illegal ? state : next({ game: longer, at: at + 1, played: 1, hasStopped: undefined });
  };
  const goTo = (to: number | undefined, change: Partial<GameInHand>): State => {
    if (to === undefined || to === at) return state;
    // Going back into the first turn reopens the offer.
    const there = replay(gameSoFar({ game, at: to }));
    const isPastOffer = there.canSwap || there.steps.some(({ person }) => person === 'second');
    return next({ ...change, at: to, hasStayed: (isPastOffer && state.hasStayed) || undefined });
  };

  switch (request.kind) {
    case 'tap': {
      const { cell } = request;
      const reason = isStopped(state) ? 'over' : isComputersTurn ? 'wait' : refusalAt(now.position, cell, game.rules);
      if (reason) return { ...state, refused: { reason, cell } };
      return act({ kind: 'sow', side: ownerOf(cell), pit: pitOf(cell) });
    }
    case 'reply':
      if (isStopped(state)) return state;
      return request.asked === game && at === game.actions.length && isComputersTurn ? act(request.action) : state;
    case 'swap':
      return isOffered ? act({ kind: 'swap' }) : state;
    case 'stay':
      return isOffered ? next({ game: game.actions[at]?.kind === 'swap' ? soFar : game, hasStayed: true }) : state;
    case 'stop':
      return canStop(state, now) ? next({ game: soFar, hasStopped: true }) : state;
    case 'undo':
      if (isStopped(state)) return next({ hasStopped: undefined });
      if (now.canSwap && state.hasStayed) return next({ hasStayed: undefined });
      return goTo(choicesIn(now, computer).at(-1), { isUndone: true });
    case 'redo': {
      const whole = replay(game);
      const to = choicesIn(whole, computer).find((index) => index > at) ?? whole.steps.length;
      return goTo(to, { played: to - at });
    }
    case 'jump':
      return goTo(request.at, request.isAtOnce ? {} : { played: 1 });
    case 'playOn':
      return next({ game: soFar, hasStopped: undefined });
  }
}
