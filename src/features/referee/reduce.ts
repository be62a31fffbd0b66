import { withCount } from '../../components/board-entry/counts';
import { readPasted } from '../../components/paste/reading';
import type { Reading } from '../../components/paste/reading';
import {
  differingSwitches,
  formatLink,
  formatPosition,
  isOver,
  limits,
  newGame,
  parseLink,
  parseRules,
  readQuery,
  replay,
  startingPosition,
  totalStones,
} from '../../engine/core';
import type { Cell, Game, Parsed, Position, Rules } from '../../engine/core';
import { splitMoves } from '../../engine/notation/moves';
import { tidy } from '../../engine/notation/text';
import { gameSoFar, inHand, reduceGame } from '../../state/game/hand';
import type { GameRequest } from '../../state/game/hand';
import { saysStopped, stoppedIf } from '../../state/game/stopping';
import type { RefereeRequest, RefereeState } from './state';

const isUnplayed = ({ start, rules, actions }: Game): boolean =>
  actions.length === 0 && formatPosition(start) === formatPosition(startingPosition(rules.stones));

const isSameRules = (one: Rules, other: Rules): boolean => differingSwitches(one, other).length === 0;

function show({ game, text, isTextUsed, replaced, followsMyRules }: RefereeState, next: Game): RefereeState {
  const stillFollows = followsMyRules && isSameRules(next.rules, game.rules);
  return { ...inHand(next), hasBoard: true, text, isTextUsed, replaced, followsMyRules: stillFollows };
}

/** Shows another game. Undo brings this one back, once the other is down to `undoneAt` moves. */
function replace(state: RefereeState, next: Game, undoneAt = 0): RefereeState {
  const { game, hasBoard, replaced } = state;
  const isLost = hasBoard && !isUnplayed(game) && formatLink(next) !== formatLink(game);
  return {
    ...show(state, next),
    replaced: isLost ? [...replaced, { link: formatLink(game), at: undoneAt }] : replaced,
  };
}

/** A link's game with only its first `count` moves, so that a later word that is no move does not refuse it. */
function parseLinkUpTo(search: string, count: number): Parsed<Game> {
  const shorten = (moves: string): string => splitMoves(tidy(moves)).slice(0, count).join('.');
  const pairs = [...readQuery(search)].flatMap(([name, values]) =>
    values.map((value) => [name, name === 'moves' ? shorten(value) : value]),
  );
  return parseLink(String(new URLSearchParams(pairs)));
}

function openLink(state: RefereeState, search: string): RefereeState {
  const link = parseLink(search);
  const text = search.replace(/^\?/, '');
  if (link.ok)
    return { ...stoppedIf(saysStopped(search), show(state, link.value)), text: replay(link.value).illegal ? text : '' };
  const { error } = link;
  const part = error.code === 'unknown-move' ? parseLinkUpTo(search, error.number - 1) : link;
  const rules = parseRules(search);
  const shown = part.ok ? part.value : newGame(rules.ok ? rules.value : state.game.rules);
  return { ...show(state, shown), hasBoard: part.ok, text, problem: { source: 'link', error } };
}

function edit(state: RefereeState, start: Position): RefereeState {
  if (totalStones(start.board) > limits.stones)
    return { ...state, problem: { source: 'counts', error: { code: 'too-many-stones', limit: limits.stones } } };
  const edited = (state.isEdited ? show : replace)(state, newGame(state.game.rules, start));
  return { ...edited, isSettingUp: true, isEdited: true };
}

function setCount(state: RefereeState, cell: Cell, count: number): RefereeState {
  const entered = [...(state.isEdited ? (state.entered ?? []) : []), cell];
  const edited = edit(state, withCount(replay(state.game).position, cell, count, entered));
  return edited.problem ? edited : { ...edited, entered };
}

const pick = (state: RefereeState, { game, hasStopped }: Reading): RefereeState =>
  stoppedIf(hasStopped, { ...replace(state, game), isTextUsed: true });

function readText(state: RefereeState, text: string, isMirrored?: boolean): RefereeState {
  const read = readPasted(text, { game: state.game, isMirrored });
  const given = { ...state, text, isTextUsed: read.ok, readings: undefined, problem: undefined, unused: undefined };
  if (!read.ok) return { ...given, problem: { source: 'text', error: read.error, numbers: read.numbers } };
  const { readings, isOwn } = read;
  return isOwn ? { ...pick(given, readings[0]), unused: readings[0].unused } : { ...given, readings };
}

/** An untouched starting board follows the number of stones. A copied one stays as it is. */
function under(state: RefereeState, rules: Rules, followsMyRules: boolean): RefereeState {
  const { game, isSettingUp } = state;
  return { ...show(state, isUnplayed(game) ? newGame(rules) : { ...game, rules }), isSettingUp, followsMyRules };
}

function followMyRules(state: RefereeState, rules: Rules): RefereeState {
  const isDue = state.followsMyRules && state.at === 0 && !isSameRules(rules, state.game.rules);
  return isDue ? under(state, rules, true) : state;
}

/** The last move again. Where the rules would have changed earlier moves too, the game starts afresh from it. */
function redoUnder(state: RefereeState, rules: Rules): RefereeState {
  const game = gameSoFar(state);
  const earlier = game.actions.slice(0, -1);
  const before = replay({ ...game, actions: earlier }).position;
  const last = isOver(before, rules) ? [] : game.actions.slice(-1);
  const { position, illegal } = replay({ ...game, rules, actions: earlier });
  const isSamePath = !illegal && formatPosition(position) === formatPosition(before);
  const redone = isSamePath
    ? { ...game, rules, actions: [...earlier, ...last] }
    : { rules, start: before, actions: last };
  const isWhole = isSamePath && redone.actions.length === state.at;
  return { ...(isWhole ? show(state, redone) : replace(state, redone, redone.actions.length)), played: 1 };
}

function playOn(state: RefereeState, request: GameRequest): RefereeState {
  const { at, replaced, hasStopped } = state;
  const earlier = replaced.at(-1);
  const isDue = request.kind === 'undo' && !hasStopped && earlier && at <= earlier.at;
  const restored = isDue ? parseLink(earlier.link) : undefined;
  if (restored?.ok) return { ...show(state, restored.value), replaced: replaced.slice(0, -1) };
  // There is no Redo here, so the address need not hold undone moves.
  const next = reduceGame(state, request);
  return next.at === at ? next : { ...show(state, gameSoFar(next)), played: next.played };
}

export function reduceReferee(state: RefereeState, request: RefereeRequest): RefereeState {
  switch (request.kind) {
    case 'link':
      return openLink(state, request.search);
    case 'restart':
      return replace(state, newGame(state.game.rules));
    case 'set-up':
      return { ...state, isSettingUp: request.isOn, isEdited: false, played: undefined, refused: undefined };
    case 'count':
      return setCount(state, request.cell, request.count);
    case 'turn':
      return { ...edit(state, { ...replay(state.game).position, turn: request.side }), entered: state.entered };
    case 'type':
      return { ...state, text: request.text, isTextUsed: false, readings: undefined };
    case 'read':
      return readText(state, request.text, request.isMirrored);
    case 'pick':
      return pick(state, request.reading);
    case 'refuse':
      return { ...state, problem: { source: 'text', error: request.error } };
    case 'rules':
      return under(state, request.rules, false);
    case 'my-rules':
      return followMyRules(state, request.rules);
    case 'redo-under':
      return redoUnder(state, request.rules);
    default:
      return playOn(state, request);
  }
}
