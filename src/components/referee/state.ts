import {
  CELLS,
  formatPosition,
  isOver,
  newGame,
  ownerOf,
  parseCount,
  parseLink,
  parsePosition,
  pitOf,
  presets,
  refusalAt,
  replay,
  startingPosition,
} from '../../engine';
import type { Action, Cell, Game, NotationError, Position, Refusal, Rules, Side } from '../../engine';
import { parsePasted } from '../../engine/notation/pasted';

/** Input that was refused, and where it was given. */
export interface Problem {
  readonly source: 'link' | 'text' | 'counts';
  readonly error: NotationError;
  readonly cell?: Cell;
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
  /** A game with moves that another board replaced. Undo brings it back. */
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

function readCounts(counts: readonly string[], turn: Side): Position | Problem {
  const board: number[] = [];
  for (const cell of CELLS) {
    const count = parseCount(counts[cell]);
    if (!count.ok) return { source: 'counts', error: count.error, cell };
    // A count of many digits would be written with an exponent, and is too many stones anyway.
    board.push(Math.min(count.value, Number.MAX_SAFE_INTEGER));
  }
  const position = parsePosition(formatPosition({ board, turn }));
  return position.ok ? position.value : { source: 'counts', error: position.error };
}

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
  const replace = (next: Game): RefereeState => ({ ...show(next), replaced: actions.length > 0 ? game : replaced });
  const enter = (counts: readonly string[], turn: Side): RefereeState => {
    const read = readCounts(counts, turn);
    return 'error' in read ? { ...state, counts, problem: read } : { ...replace(newGame(game.rules, read)), counts };
  };

  switch (request.kind) {
    case 'link': {
      const link = parseLink(request.search);
      const given = request.search.replace(/^\?/, '');
      if (!link.ok) return { game, hasBoard: false, text: given, problem: { source: 'link', error: link.error } };
      return { ...show(link.value), text: replay(link.value).illegal ? given : '' };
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
      const counts = countsOf(state, position).map((count, cell) => (cell === request.cell ? request.text : count));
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
    case 'rules': {
      // An untouched starting board follows the number of stones. A copied one stays as it is.
      const isUntouched = formatPosition(position) === formatPosition(startingPosition(game.rules.stones));
      return show(
        isUntouched && game.actions.length === 0 ? newGame(request.rules) : { ...game, rules: request.rules },
      );
    }
    case 'redo-under':
      return { ...show(redoneUnder(request.rules, { ...game, actions })), isFresh: true };
  }
}
