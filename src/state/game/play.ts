// Kalah on `/play/`: its links, and what a game there adds to the ladder.
import {
  formatLink,
  legalPart,
  namesGame,
  newGame,
  parseLink,
  parseRules,
  presets,
  readChoice,
  readQuery,
  replay,
} from '../../engine/core';
import type { Game, Parsed, Rules } from '../../engine/core';
import { LADDER, RUNG_OF_LEVEL } from '../../engine/ladder';
import type { Rung } from '../../engine/solver/core';
import { farGameId } from '../../storage/records/gamePacking';
import { FOLLOWED } from '../../storage/records/gamePacking';
import type { SavedGame } from '../../storage/records/gamePacking';
import { records } from '../../storage/registry';
import { markPlace } from '../exercise/progress';
import { usualRules } from '../myRules';
import { gameActivity, gameNamedIn, withGameId } from './activity';
import type { Chooser, GameActivity } from './activity';
import { friendIn, receive } from './farFriend';
import { gameSoFar, inHand, personToMove } from './hand';
import { usualRung, withResult } from './ladder';
import { SEATS, isFinished, newMatch, resultOf } from './match';
import type { Match } from './match';
import { branched, findSaved, fromSaved, writeMatch } from './saving';
import { saysStopped, stoppedIf, withStop } from './stopping';

export const OPPONENTS = [...LADDER, 'friend', 'far'] as const;
export type Opponent = (typeof OPPONENTS)[number];
export type KalahMatch = Match<Opponent>;

export const isRung = (opponent: string): opponent is Rung => opponent.startsWith('rung');

export const reviveKalah = (saved: SavedGame): KalahMatch | undefined => fromSaved(saved, OPPONENTS);

/** It is a game of Kalah, and neither a step of a lesson nor followed on the analysis board. */
export const isOnPlay = ({ variant, opponent }: SavedGame): boolean =>
  variant === 'kalah' && opponent !== 'lesson' && opponent !== FOLLOWED;

export const kalahGames = (): SavedGame[] => records.games.read().games.filter(isOnPlay);

/** The game that a bare address opens: the last that the reader began here, unless it is over. */
export function ownGame(): SavedGame | undefined {
  const latest = kalahGames().find(({ isLinked }) => !isLinked);
  return latest?.isFinished ? undefined : latest;
}

/** Under relay sowing the opener can win in one turn, so the reader opens against the computer. */
export function withUsualSeat(match: KalahMatch): KalahMatch {
  const { game, opponent } = match;
  if (game.rules.sowing !== 'relay' || !isRung(opponent)) return match;
  return { ...match, seat: game.start.turn === 'b' ? 'second' : 'first' };
}

/** The same game from its starting position, unless that leaves no move to play. */
export function rematch({ game, opponent, seat, names }: KalahMatch): KalahMatch {
  const { rules, start, actions } = game;
  // Whoever asks a friend far away for one has the first move to send.
  const opener = start.turn === 'b' ? 'second' : 'first';
  const again = newGame(rules, actions.length > 0 ? start : undefined);
  return withUsualSeat({ ...newMatch(again, opponent, opponent === 'far' ? opener : seat), names });
}

/** A link to look at, in which a friend far away is simply the other player. */
export function formatMatch(match: KalahMatch, game: Game): string {
  const opponent = match.opponent === 'far' ? 'friend' : match.opponent;
  return withStop(`${formatLink(game)}&opponent=${opponent}&seat=${match.seat}`, match);
}

export const namesMatch = (search: string): boolean =>
  namesGame(search) || ['opponent', 'seat'].some((name) => readQuery(search).has(name));

function readOpponent(search: string): Parsed<Opponent | undefined> {
  const named = readChoice(readQuery(search), 'opponent', [...OPPONENTS, ...RUNG_OF_LEVEL.keys()]);
  if (!named.ok) return named;
  return { ok: true, value: RUNG_OF_LEVEL.get(named.value ?? '') ?? OPPONENTS.find((each) => each === named.value) };
}

/** Reads a link up to its first illegal move. `rules` and `usual` are for one that names none, or no opponent. */
export function parseMatch(search: string, rules: Rules, usual: Opponent = LADDER[0]): Parsed<KalahMatch> {
  const linked = parseLink(search);
  if (!linked.ok) return linked;
  const opponent = readOpponent(search);
  if (!opponent.ok) return opponent;
  const seat = readChoice(readQuery(search), 'seat', SEATS);
  if (!seat.ok) return seat;

  const whole = namesGame(search) ? linked.value : newGame(rules);
  const now = replay(whole);
  const game = legalPart(whole, now);
  // Only a friend's own link can hold moves of a game with them.
  const against = opponent.value === 'far' && game.actions.length > 0 ? 'friend' : (opponent.value ?? usual);
  const toMove = against === 'friend' ? undefined : personToMove(inHand(game), now);
  const match: KalahMatch = {
    ...newMatch(game, against, seat.value ?? toMove),
    notice: now.illegal && { code: 'illegal', illegal: now.illegal },
  };
  return { ok: true, value: stoppedIf(saysStopped(search), match) };
}

const usualMatch = (): KalahMatch => newMatch(newGame(usualRules()), usualRung());

const reviveOr = (saved: SavedGame | undefined, otherwise: KalahMatch): KalahMatch =>
  (saved && reviveKalah(saved)) ?? otherwise;

/** A new game with whichever of a refused link's rules and opponent could be read. */
function salvagedFrom(search: string): KalahMatch | undefined {
  const [rules, opponent] = [parseRules(search), readOpponent(search)];
  const others = new URLSearchParams([...readQuery(search).keys()].map((name) => [name, '']));
  ['position', 'moves'].forEach((name) => others.delete(name));
  const named = rules.ok && namesGame(String(others)) ? rules.value : undefined;
  const against = opponent.ok ? opponent.value : undefined;
  return (named ?? against) && { ...newMatch(newGame(named ?? usualRules()), against ?? usualRung()), isLinked: true };
}

/** A friend's move is a delivery, and is saved as it arrives. */
function openFriendsLink(search: string, friend: string): KalahMatch {
  const saved = findSaved(farGameId(friend));
  const known = saved && reviveKalah(saved);
  const delivery = receive(search, friend, known);
  if ('refusal' in delivery) return { ...(known ?? usualMatch()), notice: { code: 'undelivered', ...delivery } };
  markPlace('far');
  return { ...writeMatch(delivery.match), notice: { code: 'delivered', news: delivery.news } };
}

function openLink(search: string): KalahMatch {
  const link = parseMatch(search, usualRules(), usualRung());
  if (!link.ok) {
    const notice = { code: 'badLink', error: link.error } as const;
    return { ...(salvagedFrom(search) ?? reviveOr(ownGame(), usualMatch())), notice };
  }
  const match = link.value;
  const resumes = readChoice(readQuery(search), 'resume', [true, false]);
  if (!resumes.ok || !resumes.value || namesGame(search)) return { ...match, isLinked: match.opponent !== 'far' };
  const latest = kalahGames().find(({ opponent }) => opponent === match.opponent);
  return reviveOr(latest?.isFinished ? undefined : latest, match);
}

function open(search: string): KalahMatch {
  const [named, friend] = [gameNamedIn(search), friendIn(search)];
  const own = named && reviveKalah(named);
  if (own) return own;
  if (friend) return openFriendsLink(search, friend);
  return namesMatch(search) ? openLink(search) : reviveOr(ownGame(), usualMatch());
}

/** Bare for the two games that a bare address opens: the reader's own unfinished one, and the usual new one. */
function searchOf(match: KalahMatch): string {
  const usual = usualMatch();
  const isBare =
    match.game.actions.length > 0
      ? ownGame()?.id === match.id && records.games.isSaved()
      : !match.isLinked && formatMatch(match, match.game) === formatMatch(usual, usual.game);
  return isBare ? '' : withGameId(match, formatMatch(match, gameSoFar(match)));
}

function save(played: KalahMatch, before: KalahMatch): KalahMatch {
  const match = branched(played);
  const { opponent, isLinked, isPractice } = match;
  const hasJustEnded = isFinished(match) && !findSaved(match.id)?.isFinished;
  if (isRung(opponent) && !isPractice) {
    if (hasJustEnded) records.ladder.update((data) => withResult(data, opponent, resultOf(match)));
    else if (before.revision === undefined && !isLinked) records.ladder.update((data) => ({ ...data, rung: opponent }));
  }
  if (!isLinked || !isPractice) markPlace(opponent);
  return writeMatch(match);
}

/** `decorate` adds what the page itself has to say in the address. */
export const playActivity = (
  choose: Chooser<Opponent>,
  decorate = (query: string): string => query,
): GameActivity<Opponent> =>
  gameActivity({
    initial: newMatch(newGame(presets.standard), LADDER[0]),
    name: 'game',
    isPersonal: true,
    revive: reviveKalah,
    searchOf: (match) => decorate(searchOf(match)),
    open,
    save,
    choose,
  });
