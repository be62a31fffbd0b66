import { ownerOf, pitOf, refusalAt, replay } from '../../engine';
import type { Action, Cell, Refusal } from '../../engine';
import { gameSoFar, isHuman, personToMove } from './match';
import type { Match, Opponent } from './match';

export interface PlayState {
  readonly match: Match;
  /** How the board came to be as it is. Only a move that was `played` is shown stone by stone. */
  readonly cause: 'opened' | 'played' | 'undone';
  /** How many moves were played at once, if more than one. */
  readonly replayed?: number;
  readonly refused?: { readonly reason: Refusal | 'wait'; readonly cell: Cell };
  /** The swap on offer was turned down. */
  readonly hasStayed?: boolean;
}

export type PlayRequest =
  | { readonly kind: 'open'; readonly match: Match; readonly hasStayed?: boolean }
  | { readonly kind: 'tap'; readonly cell: Cell }
  /** The computer's answer about `asked`, which may no longer be the match on the board. */
  | { readonly kind: 'reply'; readonly action: Action; readonly asked: Match }
  | { readonly kind: 'goTo'; readonly at: number }
  | { readonly kind: 'opponent'; readonly opponent: Opponent }
  | { readonly kind: 'swap' | 'stay' | 'undo' | 'redo' | 'playOn' };

/** The points at which a person had a choice. Undo and redo step over the computer's moves. */
function choicesOf(match: Match): number[] {
  return replay(match.game).steps.flatMap(({ person }, index) => (isHuman(match, person) ? [index] : []));
}

export const undoPoint = (match: Match): number | undefined => choicesOf(match).findLast((index) => index < match.at);

function act(state: PlayState, action: Action): PlayState {
  const { match } = state;
  const game = { ...match.game, actions: [...gameSoFar(match).actions, action] };
  return replay(game).illegal ? state : { match: { ...match, game, at: match.at + 1 }, cause: 'played' };
}

export function reducePlay(state: PlayState, request: PlayRequest): PlayState {
  const { match } = state;
  const { rules, actions } = match.game;
  const now = replay(gameSoFar(match));
  const mover = personToMove(now, rules);
  const isComputersTurn = mover !== undefined && !isHuman(match, mover);
  const goTo = (at: number | undefined, cause: PlayState['cause']): PlayState =>
    at === undefined || at === match.at ? state : { match: { ...match, at }, cause };

  switch (request.kind) {
    case 'open':
      return { match: request.match, cause: 'opened', hasStayed: request.hasStayed };
    case 'tap': {
      const { cell } = request;
      const reason = isComputersTurn ? 'wait' : refusalAt(now.position, cell, rules);
      if (reason) return { ...state, refused: { reason, cell } };
      return act(state, { kind: 'sow', side: ownerOf(cell), pit: pitOf(cell) });
    }
    case 'reply':
      return request.asked === match && isComputersTurn ? act(state, request.action) : state;
    case 'swap':
      return isComputersTurn || state.hasStayed ? state : act(state, { kind: 'swap' });
    case 'stay':
      return { ...state, hasStayed: true, refused: undefined };
    case 'undo':
      return goTo(undoPoint(match), 'undone');
    case 'redo': {
      const at = choicesOf(match).find((index) => index > match.at) ?? actions.length;
      return at > match.at ? { ...goTo(at, 'played'), replayed: at - match.at } : state;
    }
    case 'goTo':
      return goTo(request.at, 'played');
    case 'playOn':
      return { match: { ...match, game: gameSoFar(match) }, cause: 'opened' };
    case 'opponent':
      return { match: { ...match, opponent: request.opponent }, cause: 'opened', hasStayed: state.hasStayed };
  }
}
