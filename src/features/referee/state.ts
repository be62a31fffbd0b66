import {
  differingSwitches,
  formatLink,
  formatPosition,
  isOver,
  limits,
  newGame,
  parseLink,
  parseRules,
  presets,
  replay,
  startingPosition,
  totalStones,
} from '../../engine/core';
import type { Cell, Game, NotationError, Position, Rules, Side } from '../../engine/core';
import { readPasted } from '../../components/paste/reading';
import type { Reading } from '../../components/paste/reading';
import { parseLinkUpTo } from '../../components/paste/reading/links';
import { gameSoFar, inHand, reduceGame } from '../../gameplay';
import type { GameInHand, GameRequest } from '../../gameplay';

/** Input that was refused, and where it was given. */
export interface Problem {
  readonly source: 'link' | 'text' | 'counts';
  readonly error: NotationError;
}

/** A game or a copied board that another took the place of. Undo brings it back once that one is down to `at` moves. */
interface Replaced {
  readonly link: string;
  readonly at: number;
}

/** Its game may run past an illegal action, so that the address and a change of rules lose none of them. */
export interface RefereeState extends GameInHand {
  /** A refused link leaves no board to show, and its address alone. */
  readonly hasBoard: boolean;
  /** A tap picks a hollow to fill, and does not sow it. */
  readonly isSettingUp?: boolean;
  /** The last change was an edit of the board. A run of them is one step to undo. */
  readonly isEdited?: boolean;
  readonly text: string;
  /** The text has become the board, so a paste takes its place. */
  readonly isTextUsed?: boolean;
  /** What the text may mean, while the reader has yet to pick. */
  readonly readings?: readonly Reading[];
  readonly problem?: Problem;
  /** The latest last. */
  readonly replaced: readonly Replaced[];
  /** Nobody has chosen these rules, so they give way to the reader's own. */
  readonly followsMyRules?: boolean;
}

export type RefereeRequest =
  | { readonly kind: 'link'; readonly search: string }
  | GameRequest
  | { readonly kind: 'restart' }
  | { readonly kind: 'set-up'; readonly isOn: boolean }
  | { readonly kind: 'count'; readonly cell: Cell; readonly count: number }
  | { readonly kind: 'turn'; readonly side: Side }
  | { readonly kind: 'type'; readonly text: string }
  | { readonly kind: 'read'; readonly text: string; readonly isMirrored?: boolean }
  | { readonly kind: 'pick'; readonly game: Game }
  | { readonly kind: 'refuse'; readonly error: NotationError }
  | { readonly kind: 'rules' | 'my-rules' | 'redo-under'; readonly rules: Rules };

export const unopened: RefereeState = {
  game: newGame(presets.standard),
  at: 0,
  hasBoard: true,
  isSettingUp: true,
  text: '',
  replaced: [],
};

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

export function reduceReferee(state: RefereeState, request: RefereeRequest): RefereeState {
  const { game, at, text, replaced } = state;
  const positionNow = (): Position => replay(game).position;

  const show = (next: Game): RefereeState => ({
    ...inHand(next),
    hasBoard: true,
    text,
    isTextUsed: state.isTextUsed,
    replaced,
    followsMyRules: state.followsMyRules && differingSwitches(next.rules, game.rules).length === 0,
  });
  const replace = (next: Game, undoneAt = 0): RefereeState => {
    const isLost = state.hasBoard && !isUnplayed(game) && formatLink(next) !== formatLink(game);
    return { ...show(next), replaced: isLost ? [...replaced, { link: formatLink(game), at: undoneAt }] : replaced };
  };
  // An untouched starting board follows the number of stones. A copied one stays as it is.
  const under = (rules: Rules): RefereeState => ({
    ...show(isUnplayed(game) ? newGame(rules) : { ...game, rules }),
    isSettingUp: state.isSettingUp,
  });
  const edit = (start: Position): RefereeState => {
    if (totalStones(start.board) > limits.stones)
      return { ...state, problem: { source: 'counts', error: { code: 'too-many-stones', limit: limits.stones } } };
    return { ...(state.isEdited ? show : replace)(newGame(game.rules, start)), isSettingUp: true, isEdited: true };
  };

  switch (request.kind) {
    case 'link': {
      const link = parseLink(request.search);
      const given = request.search.replace(/^\?/, '');
      if (link.ok) return { ...show(link.value), text: replay(link.value).illegal ? given : '' };
      const { error } = link;
      const part = error.code === 'unknown-move' ? parseLinkUpTo(request.search, error.number - 1) : link;
      const rules = parseRules(request.search);
      const shown = part.ok ? part.value : newGame(rules.ok ? rules.value : game.rules);
      return { ...show(shown), hasBoard: part.ok, text: given, problem: { source: 'link', error } };
    }
    case 'restart':
      return replace(newGame(game.rules));
    case 'set-up':
      return { ...state, isSettingUp: request.isOn, isEdited: false, played: undefined, refused: undefined };
    case 'count': {
      const { board, turn } = positionNow();
      const counts = board.map((count, cell) => (cell === request.cell ? request.count : count));
      return edit({ board: counts, turn: turn === 'b' ? 'b' : 'a' });
    }
    case 'turn':
      return edit({ ...positionNow(), turn: request.side });
    case 'type':
      return { ...state, text: request.text, isTextUsed: false, readings: undefined };
    case 'read': {
      const read = readPasted(request.text, { game, isMirrored: request.isMirrored });
      const given = { text: request.text, isTextUsed: read.ok, readings: undefined };
      if (!read.ok) return { ...state, ...given, problem: { source: 'text', error: read.error } };
      const { readings, isSure } = read.value;
      return isSure ? { ...replace(readings[0].game), ...given } : { ...state, ...given, readings, problem: undefined };
    }
    case 'pick':
      return replace(request.game);
    case 'refuse':
      return { ...state, problem: { source: 'text', error: request.error } };
    case 'rules':
      return { ...under(request.rules), followsMyRules: false };
    case 'my-rules': {
      const isDue = state.followsMyRules && at === 0 && differingSwitches(request.rules, game.rules).length > 0;
      return isDue ? { ...under(request.rules), followsMyRules: true } : state;
    }
    case 'redo-under': {
      const redone = redoneUnder(request.rules, gameSoFar(state));
      const isWhole = redone.start === game.start && redone.actions.length === at;
      return { ...(isWhole ? show(redone) : replace(redone, redone.actions.length)), played: 1 };
    }
    default: {
      const earlier = replaced.at(-1);
      const isDue = request.kind === 'undo' && !state.hasStopped && earlier && at <= earlier.at;
      const restored = isDue ? parseLink(earlier.link) : undefined;
      if (restored?.ok) return { ...show(restored.value), replaced: replaced.slice(0, -1) };
      // There is no Redo here, so the address need not hold undone moves.
      const next = reduceGame(state, request);
      return next.at === at ? next : { ...show(gameSoFar(next)), played: next.played };
    }
  }
}
