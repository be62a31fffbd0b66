// The analysis board: a tree of moves, the line in view, and what is being done to them.
import {
  formatPosition,
  formatRules,
  isOver,
  isStartingBoard,
  legalPart,
  newGame,
  personAt,
  replay,
} from '../../engine/core';
import type { Game, IllegalAction, NotationError, Person, Position, Rules } from '../../engine/core';
import type { Evaluation } from '../../engine/solver/evaluate';
import { newShortId } from '../../storage/ids';
import { FOLLOWED } from '../../storage/records/gamePacking';
import type { SavedGame } from '../../storage/records/gamePacking';
import { gameSoFar, personToMove, reduceGame, replayOf } from '../game/hand';
import type { GameInHand, GameRequest } from '../game/hand';
import { otherPerson } from '../game/match';
import { stoppedIf } from '../game/stopping';
import { draftOf, reduceDraft } from './draft';
import type { Draft, DraftRequest } from './draft';
import { restOf, withFinding } from './thinking';
import type { Finding } from './thinking';
import { isSameLine, shortened, startsWith, withLine, withMain } from './tree';
import type { Line } from './tree';

export const TABS = ['ruling', 'best-turn', 'review'] as const;
export type Tab = (typeof TABS)[number];

/** Its `game` has the line in view, to that line's end. */
export interface Analysis extends GameInHand {
  readonly lines: readonly Line[];
  /** The players ended the main line early. */
  readonly isMainStopped?: boolean;
  readonly tab: Tab;
  /** Who the reader is, if they are either. */
  readonly seat?: Person;
  /** The saved game that the main line is. Only a followed one is ever written. */
  readonly saved?: Pick<SavedGame, 'id' | 'revision' | 'opponent' | 'names'>;
  /** The pad is open. */
  readonly draft?: Draft;
  /** What is in the paste box. */
  readonly text: string;
  /** What was wrong with the link or the moves that were opened. It lasts until something is done. */
  readonly problem?: { readonly error?: NotationError; readonly illegal?: IllegalAction };
  readonly finding?: Finding;
  readonly isHidden?: boolean;
  /** The step of the main line whose turning point is being played out. */
  readonly watched?: number;
  /** The step whose turning point is being tried as an exercise. */
  readonly tried?: number;
  /** The moves that "I played it" has just added, which Undo takes back together. */
  readonly added?: number;
  /** The address named no game and nothing has been done, so the board follows the reader's own rules. */
  readonly isBare?: boolean;
}

export type AnalysisRequest =
  | Extract<GameRequest, { kind: 'tap' }>
  | DraftRequest
  | { readonly kind: 'swap' | 'stop' | 'undo' | 'flip' | 'cancel' | 'done' }
  /** Shows a line after `at` of its moves, of which the last `played` are played back. The tree gains it if need be. */
  | {
      readonly kind: 'goTo';
      readonly line: Line;
      readonly at: number;
      readonly played?: number;
      readonly watched?: number;
    }
  /** The reader has made these moves in the game that they are following. */
  | { readonly kind: 'played'; readonly actions: Line }
  | { readonly kind: 'open'; readonly game: Game; readonly hasStopped?: boolean }
  | { readonly kind: 'edit'; readonly position?: Position }
  /** `redo` plays the last move again under other rules, and `rules` the whole line. */
  | { readonly kind: 'rules' | 'redo'; readonly rules: Rules }
  | { readonly kind: 'tab'; readonly tab: Tab }
  | { readonly kind: 'try'; readonly index: number }
  | { readonly kind: 'type'; readonly text: string }
  | { readonly kind: 'found'; readonly key: string; readonly evaluation?: Evaluation; readonly time: number }
  | { readonly kind: 'hide'; readonly isHidden: boolean };

export const mainGame = ({ game, lines }: Analysis): Game => ({ ...game, actions: lines[0] });

export const isOnMain = (state: Analysis): boolean => startsWith(state.lines[0], gameSoFar(state).actions);

export const isMainFinished = (state: Analysis): boolean =>
  state.lines[0].length > 0 && (state.isMainStopped === true || replay(mainGame(state)).position.turn === 'end');

export const isFollowed = ({ saved }: Analysis): boolean => saved?.opponent === FOLLOWED;

const newFollowed = (): Analysis['saved'] => ({ id: newShortId(), revision: 0, opponent: FOLLOWED, names: [] });

/** Names the board in view, for the solver's answers. */
export const boardKey = (state: Analysis): string =>
  `${formatPosition(replayOf(state).position)} ${formatRules(state.game.rules)}`;

/** Puts the tree's line that begins with `line` in view, at `at`. The one in view is kept if it does. */
export function view(state: Analysis, lines: readonly Line[], line: Line, at = line.length): Analysis {
  const holding = lines.filter((each) => startsWith(each, line));
  const actions =
    [line, state.game.actions].flatMap((wanted) => holding.filter((each) => isSameLine(each, wanted))).at(0) ??
    holding[0];
  const game = actions === state.game.actions ? state.game : { ...state.game, actions };
  const hasStopped = (state.isMainStopped && actions === lines[0]) || undefined;
  return {
    ...state,
    lines,
    game,
    at,
    hasStopped,
    played: undefined,
    refused: undefined,
    watched: undefined,
    added: undefined,
  };
}

const grown = (state: Analysis, line: Line, at?: number): Analysis =>
  view(state, withLine(state.lines, line, state.isMainStopped), line, at);

/** Another game takes the board. It stops before its first illegal move. */
export function opened({ tab, seat, text, isHidden }: Analysis, whole: Game, isStopped?: boolean): Analysis {
  const now = replay(whole);
  const game = legalPart(whole, now);
  const { hasStopped } = stoppedIf<GameInHand>(isStopped, { game, at: game.actions.length });
  const tree = { game, at: game.actions.length, lines: [game.actions], hasStopped, isMainStopped: hasStopped };
  return { ...tree, tab, seat, text, isHidden, problem: now.illegal && { illegal: now.illegal } };
}

/** An untouched starting board follows the number of stones. A copied one stays as it is. */
function under(state: Analysis, rules: Rules): Analysis {
  const { start, actions } = gameSoFar(state);
  const isUnplayed = actions.length === 0 && isStartingBoard(start);
  const next = opened(state, isUnplayed ? newGame(rules) : { rules, start, actions });
  const isUntouched = isUnplayed && state.draft?.entered.length === 0;
  // The other rules may cut the moves short, so the game is followed on as a copy.
  const saved = isFollowed(state) && next.at > 0 ? newFollowed() : undefined;
  return { ...next, saved, draft: isUntouched ? draftOf(next.game.start) : state.draft };
}

/** Where the rules would have changed earlier moves too, the game starts afresh from the last. */
function redoneUnder(state: Analysis, rules: Rules): Analysis {
  const game = gameSoFar(state);
  const earlier = game.actions.slice(0, -1);
  const before = replay({ ...game, actions: earlier }).position;
  const last = isOver(before, rules) ? [] : game.actions.slice(-1);
  const { position, illegal } = replay({ ...game, rules, actions: earlier });
  const isSamePath = !illegal && formatPosition(position) === formatPosition(before);
  const redone = isSamePath
    ? { ...game, rules, actions: [...earlier, ...last] }
    : { rules, start: before, actions: last };
  return { ...opened(state, redone), played: 1 };
}

function play(state: Analysis, request: GameRequest): Analysis {
  const next = reduceGame(state, request);
  if (next.at === state.at) return next;
  return { ...grown(state, next.game.actions), played: 1 };
}

function stop(state: Analysis): Analysis {
  const { actions } = gameSoFar(state);
  if (!reduceGame(state, { kind: 'stop' }).hasStopped) return state;
  const saved = isFollowed(state) || isSameLine(actions, state.lines[0]) ? state.saved : undefined;
  return view({ ...state, saved, isMainStopped: true }, withMain(state.lines, actions), actions);
}

/** At a line's end it takes the last move off the tree. Anywhere else it only steps back. */
function undo(state: Analysis): Analysis {
  const { lines, game, at, added = 1, hasStopped } = state;
  const isAtEnd = at === game.actions.length;
  if (isAtEnd && hasStopped) return view({ ...state, isMainStopped: undefined }, lines, game.actions);
  if (at === 0) return state;
  if (!isAtEnd) return view(state, lines, game.actions, at - 1);
  return view(state, shortened(lines, game.actions, at - added), game.actions.slice(0, at - added));
}

/** The line in view becomes the game that is followed, and goes on with the reader's turn. */
function follow(state: Analysis, actions: Line): Analysis {
  const { position, swapped } = replayOf(state);
  const line = [...gameSoFar(state).actions, ...actions];
  if (position.turn === 'end' || replay({ ...state.game, actions: line }).illegal) return state;
  const saved = isFollowed(state) ? state.saved : newFollowed();
  const followed = { ...state, saved, seat: personAt(position.turn, swapped), isMainStopped: undefined };
  const next = view(followed, withMain(state.lines, line), line);
  const { finding } = state;
  const isPlanned =
    finding?.key === boardKey(state) &&
    actions.every((action, at) => action.kind === 'sow' && action.pit === finding.evaluation.turn.pits[at]);
  return {
    ...next,
    added: actions.length,
    finding: isPlanned ? restOf(finding, actions.length, boardKey(next)) : undefined,
  };
}

function onPad(state: Analysis, draft: Draft, request: AnalysisRequest): Analysis | undefined {
  switch (request.kind) {
    case 'count':
    case 'turn':
      return { ...state, draft: reduceDraft(draft, request) };
    case 'cancel':
      return { ...state, draft: undefined };
    case 'done': {
      const isSame = formatPosition(draft.position) === formatPosition(replayOf(state).position);
      return isSame ? { ...state, draft: undefined } : opened(state, newGame(state.game.rules, draft.position));
    }
    default:
      return undefined;
  }
}

function onTree(state: Analysis, request: AnalysisRequest): Analysis {
  switch (request.kind) {
    case 'tap':
      return play(state, request);
    case 'swap':
      return play(state, { kind: 'swap' });
    case 'stop':
      return stop(state);
    case 'undo':
      return undo(state);
    case 'goTo': {
      const { line, played, watched } = request;
      const at = Math.min(Math.max(request.at, 0), line.length);
      return replay({ ...state.game, actions: line }).illegal ? state : { ...grown(state, line, at), played, watched };
    }
    case 'played':
      return follow(state, request.actions);
    case 'redo':
      return redoneUnder(state, request.rules);
    case 'try':
      return { ...state, tried: request.index };
    case 'cancel':
      return state.tried === undefined ? state : { ...state, tried: undefined };
    case 'flip':
      return { ...state, seat: otherPerson(state.seat ?? 'first') };
    default:
      return state;
  }
}

function change(state: Analysis, request: AnalysisRequest): Analysis {
  switch (request.kind) {
    case 'open':
      return opened(state, request.game, request.hasStopped);
    case 'edit':
      return { ...state, draft: draftOf(request.position ?? replayOf(state).position), played: undefined };
    case 'rules':
      return under(state, request.rules);
    case 'tab':
      return { ...state, tab: request.tab, played: undefined, refused: undefined, watched: undefined };
    default:
      return state.draft ? (onPad(state, state.draft, request) ?? state) : onTree(state, request);
  }
}

export function reduceAnalysis(state: Analysis, request: AnalysisRequest): Analysis {
  switch (request.kind) {
    case 'type':
      return { ...state, text: request.text };
    case 'hide':
      return { ...state, isHidden: request.isHidden };
    case 'found':
      return request.key === boardKey(state) ? { ...state, finding: withFinding(state.finding, request) } : state;
    default: {
      const settled = { ...state, problem: undefined, isBare: undefined };
      const next = change(settled, request);
      return next === settled ? state : next;
    }
  }
}

/** Whose move it is on the board in view, if anyone's. */
export const moverOf = (state: Analysis): Person | undefined =>
  state.hasStopped && state.at === state.game.actions.length ? undefined : personToMove(state, replayOf(state));
