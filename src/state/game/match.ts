// A game and who plays it, whatever its variant.
import { formatMoves, isStartingBoard, marginOf, sideOf } from '../../engine/core';
import type { Game, IllegalAction, NotationError, Person } from '../../engine/core';
import { newShortId } from '../../storage/ids';
import { farGameId } from '../../storage/records/gamePacking';
import type { SavedGame } from '../../storage/records/gamePacking';
import type { GameResult } from '../../storage/records/play';
import { isForFriend, newsIn } from './farFriend';
import type { FarRefusal, News } from './farFriend';
import { canUndo, gameSoFar, isStopped, personToMove, reduceGame, replayOf } from './hand';
import type { GameInHand, GameRequest } from './hand';
import type { Replay } from './variant';

export const SEATS: readonly Person[] = ['first', 'second'];

export const otherPerson = (person: Person): Person => (person === 'first' ? 'second' : 'first');

/** What the link that opened a match had to say. It lasts until something is done. */
export type Notice =
  | { readonly code: 'badLink'; readonly error: NotationError }
  | { readonly code: 'illegal'; readonly illegal: IllegalAction }
  | { readonly code: 'notOware' }
  | { readonly code: 'delivered'; readonly news: News }
  /** `asOther` is the game if the reader is in fact the link's player. */
  | { readonly code: 'undelivered'; readonly refusal: FarRefusal; readonly asOther?: Pick<Match, 'game' | 'seat'> };

type Flags = Pick<SavedGame, 'isLinked' | 'isPractice' | 'isSent'>;

/** Every action of its game is legal. An opponent is the computer, unless it is `friend` or `far`. */
export interface Match<Opponent extends string = string> extends GameInHand, Flags {
  readonly id: string;
  /** Of the saved game that this was read from or written to. Absent until the reader has played in it. */
  readonly revision?: number;
  readonly opponent: Opponent;
  /** Who has the bottom row: the reader, or Player 1. */
  readonly seat: Person;
  /** Of the bottom row, then the top. They are used only between two people. */
  readonly names: readonly string[];
  readonly notice?: Notice;
  readonly wantsHint?: boolean;
  /** The reader has taken in the last move, so a computer that was waiting for that may go on. */
  readonly isRead?: boolean;
}

export type MatchRequest<Opponent extends string = string> =
  | GameRequest
  | { readonly kind: 'players'; readonly opponent: Opponent; readonly names: readonly string[] }
  /** The link to `game` has gone to the friend. */
  | { readonly kind: 'sent'; readonly game: Game }
  /** Leaves this game for another. Back returns to this one. */
  | { readonly kind: 'switch'; readonly match: Match<Opponent> }
  | { readonly kind: 'hint' | 'read' | 'changeSeat' | 'restart' };

export function newMatch<Opponent extends string>(
  game: Game,
  opponent: Opponent,
  seat: Person = 'first',
): Match<Opponent> {
  const id = opponent === 'far' ? farGameId(newShortId()) : newShortId();
  const isPractice = game.actions.length > 0 || !isStartingBoard(game.start);
  return { id, game, at: game.actions.length, opponent, seat, names: [], isPractice };
}

export const isHuman = ({ opponent, seat }: Pick<Match, 'opponent' | 'seat'>, person: Person): boolean =>
  opponent === 'friend' || person === seat;

export const humansIn = (match: Match): Person[] => SEATS.filter((person) => isHuman(match, person));

/** Whoever the reader does not move for. */
const rivalOf = (match: Match): Person | undefined => SEATS.find((person) => !isHuman(match, person));

/** Its whole line, with any undone moves, comes to an end. */
export const isFinished = (match: Match): boolean =>
  match.hasStopped === true || !personToMove(match, replayOf(match, Infinity));

/** Begun and not over. */
export const isUnfinished = (match: Match): boolean => match.game.actions.length > 0 && !isFinished(match);

/** How a finished game went for whoever has the bottom row. */
export function resultOf(match: Match): GameResult {
  const { position, swapped } = replayOf(match, Infinity);
  const margin = marginOf(position.board, sideOf(match.seat, swapped));
  if (margin === 0) return 'tied';
  return margin > 0 ? 'won' : 'lost';
}

/** What a game waits for. `lookingBack` is the rival's turn with moves left to redo, and `waiting` a far friend's. */
export type Phase = 'over' | 'lookingBack' | 'thinking' | 'waiting' | 'offer' | 'moving';

export function phaseOf(match: Match, now: Replay = replayOf(match)): Phase {
  const mover = isStopped(match) ? undefined : personToMove(match, now);
  if (!mover) return 'over';
  const [isLookingBack, isFar] = [match.at < match.game.actions.length, match.opponent === 'far'];
  if (isFar && isLookingBack) return 'lookingBack';
  if (isHuman(match, mover)) return now.canSwap && !match.hasStayed ? 'offer' : 'moving';
  // With moves left to redo, the computer waits: its move would replace them.
  if (isLookingBack) return 'lookingBack';
  return isFar ? 'waiting' : 'thinking';
}

/** Against a friend far away, only the moves of a turn that has not been sent can be undone. */
export function canTakeBack(match: Match, now: Replay = replayOf(match)): boolean {
  if (match.opponent !== 'far') return canUndo(match, now, rivalOf(match));
  const isOwn = now.steps.at(-1)?.person === match.seat || (now.canSwap && match.hasStayed === true);
  return isOwn && !match.isSent && match.at === match.game.actions.length;
}

/** Earlier moves can be looked at, and never played differently. */
function playFar<Each extends Match>(match: Each, request: GameRequest): Each {
  const { kind } = request;
  const at = match.game.actions.length;
  if (match.at < at && kind !== 'jump') return reduceGame(match, { kind: 'jump', at, isAtOnce: true });
  if (kind === 'stop' || (kind === 'undo' && !canTakeBack(match))) return match;
  const next = reduceGame(match, request, rivalOf(match));
  return kind === 'undo' ? { ...next, game: gameSoFar(next) } : next;
}

function play<Each extends Match>(match: Each, request: GameRequest): Each {
  if (match.opponent === 'far') return playFar(match, request);
  const next = reduceGame(match, request, rivalOf(match));
  // In a finished game, the move that was undone leads to the same end, so it is only a redo.
  const isReplayed =
    next.at > match.at &&
    next.game !== match.game &&
    formatMoves(next.game.actions) === formatMoves(match.game.actions.slice(0, next.at));
  return isReplayed && isFinished(match) ? reduceGame(match, { kind: 'redo' }, rivalOf(match)) : next;
}

/** The reader says that they are the other player in a game by links. */
function changeSeat<Each extends Match>(match: Each): Each {
  const { notice, game, seat } = match;
  const isInvited = newsIn(match) === 'invited';
  const other = notice?.code === 'undelivered' ? notice.asOther : isInvited && { game, seat: otherPerson(seat) };
  if (!other) return match;
  const next = { ...match, ...other, at: other.game.actions.length, played: undefined };
  return { ...next, isSent: isForFriend(next) };
}

function changePlayers<Each extends Match>(match: Each, { opponent, names }: Pick<Each, 'opponent' | 'names'>): Each {
  const isHandedOver = opponent !== match.opponent && match.game.actions.length > 0;
  return { ...match, opponent, names, isPractice: match.isPractice || isHandedOver };
}

function change<Opponent extends string>(match: Match<Opponent>, request: MatchRequest<Opponent>): Match<Opponent> {
  switch (request.kind) {
    case 'sent':
      return request.game === match.game ? { ...match, isSent: true } : match;
    case 'players':
      // A result stands against whom it was had.
      return isFinished(match) && request.opponent !== match.opponent ? match : changePlayers(match, request);
    case 'changeSeat':
      return changeSeat(match);
    case 'restart':
      return { ...match, game: { ...match.game, actions: [] }, at: 0, played: undefined, hasStopped: undefined };
    case 'switch':
      return request.match;
    case 'hint':
    case 'read':
      return { ...match };
    default:
      return play(match, request);
  }
}

export function reduceMatch<Opponent extends string>(
  match: Match<Opponent>,
  request: MatchRequest<Opponent>,
): Match<Opponent> {
  const next = change(match, request);
  if (next === match) return match;
  if (next.refused && next.refused !== match.refused) return { ...next, notice: undefined };
  const [wantsHint, isRead] = [request.kind === 'hint', request.kind === 'read'];
  return { ...next, refused: undefined, notice: undefined, wantsHint, isRead };
}
