import {
  differingSwitches,
  formatLink,
  formatPosition,
  isOver,
  newGame,
  parseLink,
  parseRules,
  presets,
  replay,
  startingPosition,
} from '../../engine';
import type { Cell, Game, NotationError, Position, Rules, Side } from '../../engine';
import { parseLinkUpTo, parsePasted } from '../../engine/notation/pasted';
import { gameSoFar, inHand, reduceGame } from '../../gameplay';
import type { GameInHand, GameRequest } from '../../gameplay';
import { readCounts, spreadFrom } from './counts';

/** Input that was refused, and where it was given. */
export interface Problem {
  readonly source: 'link' | 'text' | 'counts';
  readonly error: NotationError;
  readonly cell?: Cell;
  /** Whether it has just stopped the reader from going on, so that its field takes the focus. */
  readonly isInTheWay?: boolean;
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
  /** The count fields as typed. Without this they follow the board. */
  readonly counts?: readonly string[];
  readonly text: string;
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
  | { readonly kind: 'count'; readonly cell: Cell; readonly text: string }
  | { readonly kind: 'turn'; readonly side: Side }
  | { readonly kind: 'type'; readonly text: string }
  | { readonly kind: 'read'; readonly text: string; readonly source: Problem['source'] }
  | { readonly kind: 'refuse'; readonly problem: Problem }
  | { readonly kind: 'rules' | 'my-rules' | 'redo-under'; readonly rules: Rules };

export const unopened: RefereeState = {
  game: newGame(presets.standard),
  at: 0,
  hasBoard: true,
  text: '',
  replaced: [],
};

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

export function reduceReferee(state: RefereeState, request: RefereeRequest): RefereeState {
  const { game, at, text, replaced } = state;
  const positionNow = (): Position => replay(game).position;

  const show = (next: Game): RefereeState => ({
    ...inHand(next),
    hasBoard: true,
    text,
    replaced,
    followsMyRules: state.followsMyRules && differingSwitches(next.rules, game.rules).length === 0,
  });
  const replace = (next: Game, undoneAt = 0): RefereeState => {
    const isLost = state.hasBoard && !isUnplayed(game) && formatLink(next) !== formatLink(game);
    return { ...show(next), replaced: isLost ? [...replaced, { link: formatLink(game), at: undoneAt }] : replaced };
  };
  // An untouched starting board follows the number of stones. A copied one stays as it is.
  const under = (rules: Rules): RefereeState => show(isUnplayed(game) ? newGame(rules) : { ...game, rules });
  const enter = (counts: readonly string[], turn: Side): RefereeState => {
    const read = readCounts(counts, turn);
    if ('error' in read) return { ...state, counts, problem: read };
    // A run of edits is one change, so Undo goes back to before the first.
    const isMidEdit = state.counts && at === 0;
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
      const rules = parseRules(request.search);
      const shown = part.ok ? part.value : newGame(rules.ok ? rules.value : game.rules);
      return { ...show(shown), hasBoard: part.ok, text: given, problem: { source: 'link', error } };
    }
    case 'restart':
      return replace(newGame(game.rules));
    case 'count': {
      const words = spreadFrom(request.cell, request.text);
      if (!words) return reduceReferee(state, { kind: 'read', text: request.text, source: 'counts' });
      const counts = countsOf(state, positionNow()).map((count, cell) => words[cell - request.cell] ?? count);
      return enter(counts, positionNow().turn === 'b' ? 'b' : 'a');
    }
    case 'turn':
      return enter(countsOf(state, positionNow()), request.side);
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
      const restored = request.kind === 'undo' && earlier && at <= earlier.at ? parseLink(earlier.link) : undefined;
      if (restored?.ok) return { ...show(restored.value), replaced: replaced.slice(0, -1) };
      // There is no Redo here, so the address need not hold undone moves.
      const next = reduceGame(state, request);
      return next.at === at ? next : { ...show(gameSoFar(next)), played: next.played };
    }
  }
}
