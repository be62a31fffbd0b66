import {
  formatLink,
  formatPosition,
  isOver,
  newGame,
  ownerOf,
  parseLink,
  pitOf,
  presets,
  refusalAt,
  replay,
  startingPosition,
} from '../../engine';
import type { Action, Cell, Game, NotationError, Position, Refusal, Rules, Side } from '../../engine';
import { parseLinkUpTo, parsePasted } from '../../engine/notation/pasted';
import { readCounts, spreadFrom } from './counts';

/** Input that was refused, and where it was given. */
export interface Problem {
  readonly source: 'link' | 'text' | 'counts';
  readonly error: NotationError;
  readonly cell?: Cell;
  /** Whether it has just stopped the reader from going on, so that its field takes the focus. */
  readonly isInTheWay?: boolean;
}

export interface RefereeState {
  /** Its actions may run past an illegal one, so that the address and a change of rules lose none of them. */
  readonly game: Game;
  /** A refused link leaves no board to show, and its address alone. */
  readonly hasBoard: boolean;
  /** The count fields as typed. Without this they follow the board. */
  readonly counts?: readonly string[];
  readonly text: string;
  readonly problem?: Problem;
  readonly refused?: { readonly reason: Refusal; readonly cell: Cell };
  /** Whether the last move has just been made, and so is played back. */
  readonly isFresh?: boolean;
  /** A game or a copied board that another board replaced. Undo brings it back. */
  readonly replaced?: Game;
}

export type Request =
  | { readonly kind: 'link'; readonly search: string }
  | { readonly kind: 'tap'; readonly cell: Cell }
  | { readonly kind: 'swap' | 'undo' | 'restart' }
  | { readonly kind: 'count'; readonly cell: Cell; readonly text: string }
  | { readonly kind: 'turn'; readonly side: Side }
  | { readonly kind: 'type'; readonly text: string }
  | { readonly kind: 'read'; readonly text: string; readonly source: Problem['source'] }
  | { readonly kind: 'refuse'; readonly problem: Problem }
  | { readonly kind: 'rules' | 'redo-under'; readonly rules: Rules };

export const unopened: RefereeState = { game: newGame(presets.standard), hasBoard: true, text: '' };

export function countsOf({ counts, hasBoard }: RefereeState, { board }: Position): readonly string[] {
  return counts ?? board.map((count) => (hasBoard ? String(count) : ''));
}

/** What keeps the count fields from being a board. Until it is fixed, the board on show is not the one meant. */
export function faultIn({ counts }: RefereeState): Problem | undefined {
  const read = counts && readCounts(counts, 'a');
  return read && 'error' in read ? { ...read, isInTheWay: true } : undefined;
}

const isUnplayed = ({ start, rules, actions }: Game): boolean =>
  actions.length === 0 && formatPosition(start) === formatPosition(startingPosition(rules.stones));

/** The last move again. Where the rules would have changed earlier moves too, the game starts afresh from it. */
function redoneUnder(rules: Rules, game: Game): Game {
  const earlier = game.actions.slice(0, -1);
  const before = replay({ ...game, actions: earlier }).position;
  const last = isOver(before, rules) ? [] : game.actions.slice(-1);
  const { position, illegal } = replay({ ...game, rules, actions: earlier });
  const isSamePath = !illegal && formatPosition(position) === formatPosition(before);
  return isSamePath ? { ...game, rules, actions: [...earlier, ...last] } : { rules, start: before, actions: last };
}

export function reduceReferee(state: RefereeState, request: Request): RefereeState {
  const { game, text, replaced } = state;
  const { position, steps, canSwap } = replay(game);
  const actions = steps.map(({ action }) => action);

  const show = (next: Game): RefereeState => ({ game: next, hasBoard: true, text, replaced });
  const act = (action: Action): RefereeState => ({
    ...show({ ...game, actions: [...actions, action] }),
    isFresh: true,
  });
  const replace = (next: Game): RefereeState => {
    const isLost = state.hasBoard && !isUnplayed(game) && formatLink(next) !== formatLink(game);
    return { ...show(next), replaced: isLost ? game : replaced };
  };
  const enter = (counts: readonly string[], turn: Side): RefereeState => {
    const read = readCounts(counts, turn);
    if ('error' in read) return { ...state, counts, problem: read };
    // A run of edits is one change, so Undo goes back to before the first.
    const isMidEdit = state.counts && actions.length === 0;
    return { ...(isMidEdit ? show : replace)(newGame(game.rules, read)), counts };
  };

  const fault = faultIn(state);
  if (fault && ['tap', 'swap', 'redo-under'].includes(request.kind)) return { ...state, problem: fault };

  switch (request.kind) {
    case 'link': {
      const link = parseLink(request.search);
      const given = request.search.replace(/^\?/, '');
      if (link.ok) return { ...show(link.value), text: replay(link.value).illegal ? given : '' };
      const { error } = link;
      const part = error.code === 'unknown-move' ? parseLinkUpTo(request.search, error.number - 1) : link;
      return { game: part.ok ? part.value : game, hasBoard: part.ok, text: given, problem: { source: 'link', error } };
    }
    case 'tap': {
      const { cell } = request;
      const reason = refusalAt(position, cell, game.rules);
      return reason
        ? { ...state, refused: { reason, cell } }
        : act({ kind: 'sow', side: ownerOf(cell), pit: pitOf(cell) });
    }
    case 'swap':
      return canSwap ? act({ kind: 'swap' }) : state;
    case 'undo':
      if (actions.length > 0) return show({ ...game, actions: actions.slice(0, -1) });
      return replaced ? { ...show(replaced), replaced: undefined } : state;
    case 'restart':
      return replace(newGame(game.rules));
    case 'count': {
      const words = spreadFrom(request.cell, request.text);
      if (!words) return reduceReferee(state, { kind: 'read', text: request.text, source: 'counts' });
      const counts = countsOf(state, position).map((count, cell) => words[cell - request.cell] ?? count);
      return enter(counts, position.turn === 'b' ? 'b' : 'a');
    }
    case 'turn':
      return enter(countsOf(state, position), request.side);
    case 'type':
      return { ...state, text: request.text };
    case 'read': {
      const read = parsePasted(request.text, game);
      const next = read.ok ? replace(read.value) : { ...state, problem: { source: request.source, error: read.error } };
      return { ...next, text: request.text };
    }
    case 'refuse':
      return { ...state, problem: request.problem };
    case 'rules':
      // An untouched starting board follows the number of stones. A copied one stays as it is.
      return show(isUnplayed(game) ? newGame(request.rules) : { ...game, rules: request.rules });
    case 'redo-under':
      return { ...show(redoneUnder(request.rules, { ...game, actions })), isFresh: true };
  }
}
