import {
  formatLink,
  isOver,
  legalPart,
  marginOf,
  namesGame,
  newGame,
  parseLink,
  readChoice,
  readQuery,
  replay,
  sideOf,
} from '../../engine/core';
import type { Game, IllegalAction, Parsed, Person, Rules } from '../../engine/core';
import { LADDER } from '../../engine/ladder';
import type { Rung } from '../../engine/ladder';
import { canUndo, gameSoFar, personToMove, reduceGame } from '../../gameplay';
import type { GameInHand, GameRequest } from '../../gameplay';
import { saysStopped, stoppedIf, withStop } from '../../gameplay/link';

/** The last three are the computer's levels, which only a link or an older saved game names. */
export const OPPONENTS = [...LADDER, 'friend', 'far', 'easy', 'medium', 'hard'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export const isRung = (opponent: Opponent): opponent is Rung => opponent.startsWith('rung');

export const SEATS: readonly Person[] = ['first', 'second'];

export interface Pairing {
  readonly opponent: Opponent;
  /** Of the bottom row, then the top. They are used only between two people. */
  readonly names: readonly string[];
}

/** A game, all of whose actions are legal, and who plays it. */
export interface Match extends GameInHand, Pairing {
  /** Who has the bottom row: the reader, or Player 1. */
  readonly seat: Person;
  /** No ending of it counts any more: it has had one, or it is not all the reader's play against this opponent. */
  readonly isCounted?: boolean;
  /** The ending of this line of play is not in the reader's record. */
  readonly isPractice?: boolean;
  /** With a friend far away: the id in both players' links. */
  readonly friend?: string;
  /** The reader's last turn has gone to that friend, and so cannot be taken back. */
  readonly isSent?: boolean;
}

export type MatchRequest =
  GameRequest | { readonly kind: 'players'; readonly players: Pairing } | { readonly kind: 'send' };

export function newMatch(rules: Rules, opponent: Opponent = LADDER[0], seat: Person = 'first'): Match {
  return { game: newGame(rules), at: 0, opponent, seat, names: [] };
}

export const computerOf = (match: Match): Person | undefined => SEATS.find((person) => !isHuman(match, person));

export const asPractice = (match: Match): Match => ({ ...match, isCounted: true, isPractice: true });

/** Against a friend far away, only the moves of a turn that has not been sent can be undone. */
export function canTakeBack(match: Match): boolean {
  const now = replay(gameSoFar(match));
  if (match.opponent !== 'far') return canUndo(match, now, computerOf(match));
  const isOwn = now.steps.at(-1)?.person === match.seat || (now.canSwap && match.hasStayed === true);
  return isOwn && !match.isSent && match.at === match.game.actions.length;
}

/** Earlier moves can be looked at, and never played differently. */
function reduceFar(match: Match, request: GameRequest): Match {
  const { kind } = request;
  const at = match.game.actions.length;
  if (match.at < at && kind !== 'jump') return reduceGame(match, { kind: 'jump', at, isAtOnce: true });
  if (kind === 'stop' || (kind === 'undo' && !canTakeBack(match))) return match;
  const next = reduceGame(match, request, computerOf(match));
  return kind === 'undo' ? { ...next, game: gameSoFar(next) } : next;
}

export function reduceMatch(match: Match, request: MatchRequest): Match {
  if (request.kind === 'send') return { ...match, isSent: true, refused: undefined };
  if (request.kind === 'players') {
    const isHandedOver = request.players.opponent !== match.opponent && match.game.actions.length > 0;
    return { ...(isHandedOver ? asPractice(match) : match), ...request.players, refused: undefined };
  }
  if (match.opponent === 'far') return reduceFar(match, request);
  const next = reduceGame(match, request, computerOf(match));
  const hasJustEnded = (next.game !== match.game || (next.hasStopped && !match.hasStopped)) && isFinished(next);
  if (!hasJustEnded) return next;
  return match.isCounted ? asPractice(next) : { ...next, isCounted: true };
}

export const isHuman = ({ opponent, seat }: Pick<Match, 'opponent' | 'seat'>, person: Person): boolean =>
  opponent === 'friend' || person === seat;

export const humansIn = (match: Match): Person[] => SEATS.filter((person) => isHuman(match, person));

export const isFinished = ({ game, hasStopped }: Match): boolean =>
  hasStopped === true || isOver(replay(game).position, game.rules);

/** How a finished game went for whoever has the bottom row. */
export function resultOf({ game, seat }: Match): 'won' | 'tied' | 'lost' {
  const { position, swapped } = replay(game);
  const margin = marginOf(position.board, sideOf(seat, swapped));
  if (margin === 0) return 'tied';
  return margin > 0 ? 'won' : 'lost';
}

/** Begun and not over, and so worth saving. */
export const isUnfinished = (match: Match): boolean => match.game.actions.length > 0 && !isFinished(match);

/** Under relay sowing the opener can win in one turn, so the reader opens against the computer. */
export function withUsualSeat(match: Match): Match {
  const { game, opponent } = match;
  if (game.rules.sowing !== 'relay' || opponent === 'friend' || opponent === 'far') return match;
  return { ...match, seat: game.start.turn === 'b' ? 'second' : 'first' };
}

/** The same game from its starting position, unless that leaves no move to play. */
export function rematch({ game, opponent, seat, names }: Match): Match {
  const { rules, start, actions } = game;
  // Whoever asks a friend far away for one has the first move to send.
  const opener = start.turn === 'b' ? 'second' : 'first';
  return withUsualSeat({
    opponent,
    seat: opponent === 'far' ? opener : seat,
    names,
    game: newGame(rules, actions.length > 0 ? start : undefined),
    at: 0,
  });
}

/** A link to look at, in which a friend far away is simply the other player. */
export function formatMatch(match: Match, game: Game): string {
  return withStop(
    `${formatLink(game)}&opponent=${match.opponent === 'far' ? 'friend' : match.opponent}&seat=${match.seat}`,
    match,
  );
}

export function namesMatch(search: string): boolean {
  return namesGame(search) || ['opponent', 'seat'].some((name) => readQuery(search).has(name));
}

/** Reads a link up to its first illegal move. `rules` and `usual` are for one that names none, or no opponent. */
export function parseMatch(
  search: string,
  rules: Rules,
  usual: Opponent = LADDER[0],
): Parsed<{ match: Match; illegal?: IllegalAction }> {
  const linked = parseLink(search);
  if (!linked.ok) return linked;
  const query = readQuery(search);
  const opponent = readChoice(query, 'opponent', OPPONENTS);
  if (!opponent.ok) return opponent;
  const seat = readChoice(query, 'seat', SEATS);
  if (!seat.ok) return seat;

  const game = namesGame(search) ? linked.value : newGame(rules);
  const state = replay(game);
  const toMove = opponent.value === 'friend' ? undefined : personToMove(state, game.rules);
  const match: Match = {
    game: legalPart(game, state),
    at: state.steps.length,
    opponent: opponent.value ?? usual,
    seat: seat.value ?? toMove ?? 'first',
    names: [],
  };
  return { ok: true, value: { match: stoppedIf(saysStopped(search), match), illegal: state.illegal } };
}
