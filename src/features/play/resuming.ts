// Between a match on the board and the places that hold it: the saved games, the address and its history entry.
import * as v from 'valibot';
import type { Address } from '../../browser/address';
import { withSeating } from '../../browser/address/seating';
import { usualRules } from '../../components/rules-picker/myRules';
import { namesGame, parseRules, presets, readChoice, readQuery } from '../../engine/core';
import type { IllegalAction } from '../../engine/core';
import { gameSoFar } from '../../gameplay';
import type { Words } from '../../i18n';
import { tellIllegal, tellNotationError } from '../../narration/notation';
import { packGame, packVersion2, packedGame } from '../../storage/records/games';
import type { SavedGame } from '../../storage/records/games';
import { linkOfLine, packLine } from '../../storage/records/line';
import { records } from '../../storage/registry';
import { usualRung } from '../../components/game/ladder';
import { friendIn, newFriendId, receive } from './farFriend';
import type { News } from './farFriend';
import { OPPONENTS, asPractice, formatMatch, isFinished, namesMatch, newMatch, parseMatch } from './match';
import type { Match } from './match';
import { findSaved, isOwnUnfinished, presentStateOf } from './savedGames';

export interface Resumed {
  readonly match: Match;
  readonly isLinked?: boolean;
  /** What was wrong with the link. */
  readonly problem?: string;
  /** What a friend's link has just brought. */
  readonly news?: News;
}

const usualMatch = (): Match => newMatch(usualRules(), usualRung());

export function matchOf(saved: SavedGame): Match | undefined {
  const { line, opponent, seat, at, hasStayed, hasStopped, isCounted, isPractice, names, friend, isSent } = saved;
  const parsed = parseMatch(`${linkOfLine(line)}&opponent=${opponent}&seat=${seat}`, presets.standard);
  if (!parsed.ok) return undefined;
  const { match } = parsed.value;
  const flags = { hasStayed, hasStopped, isCounted: isCounted || saved.isFinished, isPractice, friend, isSent };
  return { ...match, ...flags, at: match.game.actions.slice(0, at).length, names };
}

export function savedAs({ match, isLinked }: Resumed): SavedGame {
  const { game, at, opponent, seat, hasStayed, hasStopped, isCounted, isPractice, names, friend, isSent } = match;
  const origin = isLinked ? 'linked' : 'own';
  const flags = { hasStayed, hasStopped, isCounted, isPractice, friend, isSent, isFinished: isFinished(match) };
  return { line: packLine(game), at: friend ? game.actions.length : at, opponent, seat, origin, names, ...flags };
}

/** Its time tells which saved games can have gone on from it. */
export const memoryOf = (saved: SavedGame): Address['memory'] => ({ game: packGame({ ...saved, time: Date.now() }) });

/** An entry that an older release wrote is itself a saved game of that release. */
function gameIn(memory: Address['memory']): SavedGame | undefined {
  const parsed = v.safeParse(packedGame, memory.game ?? packVersion2({ names: records.play.read().names, ...memory }));
  return parsed.success ? parsed.output : undefined;
}

/** Bare for the two games that a bare address opens: the reader's own unfinished one, and the usual new one. */
export function searchFor({ match, isLinked }: Resumed, saved: SavedGame): string {
  const usual = usualMatch();
  const isOwn =
    match.game.actions.length > 0
      ? !saved.isFinished && records.games.isSaved()
      : formatMatch(match, match.game) === formatMatch(usual, usual.game);
  return withSeating(isOwn && !isLinked ? '' : formatMatch(match, gameSoFar(match)));
}

/** A new game with whichever of a refused link's rules and opponent could be read. */
function salvagedFrom(search: string): Match | undefined {
  const query = readQuery(search);
  const [rules, opponent] = [parseRules(search), readChoice(query, 'opponent', OPPONENTS)];
  const others = new URLSearchParams([...query.keys()].map((name) => [name, '']));
  ['position', 'moves'].forEach((name) => others.delete(name));
  const named = rules.ok && namesGame(String(others)) ? rules.value : undefined;
  const against = opponent.ok ? opponent.value : undefined;
  return (named ?? against) && newMatch(named ?? usualRules(), against ?? usualRung());
}

export function gameWithFriend(id: string): Match | undefined {
  const saved = records.games.read().games.find(({ friend }) => friend === id);
  return saved && matchOf(saved);
}

function fromFriend(t: Words, search: string, friend: string): Resumed {
  const saved = gameWithFriend(friend);
  const delivery = receive(search, friend, saved);
  return 'match' in delivery ? delivery : { match: saved ?? usualMatch(), problem: t.far[delivery.refusal]() };
}

/** The reader's latest game with this opponent if it is not over, and otherwise a new one. */
function withOpponent(match: Match): Resumed {
  const saved = records.games.read().games.find(({ opponent }) => opponent === match.opponent);
  const resumed = saved && !saved.isFinished && matchOf(saved);
  return resumed ? { match: resumed, isLinked: saved.origin === 'linked' } : { match: withFriendId(match) };
}

export const withFriendId = (match: Match): Match =>
  match.opponent === 'far' && !match.friend ? { ...match, friend: newFriendId() } : match;

function fromLink(t: Words, search: string, match: Match, illegal?: IllegalAction): Resumed {
  const resumes = readChoice(readQuery(search), 'resume', [true, false]);
  if (resumes.ok && resumes.value && !namesGame(search)) return withOpponent(match);
  if (match.opponent === 'far')
    return match.at > 0
      ? fromLink(t, search, { ...match, opponent: 'friend' }, illegal)
      : { match: withFriendId(match) };
  const own = findSaved(savedAs({ match }));
  const mine = own?.isFinished && own.origin !== 'linked' && matchOf({ ...own, at: match.at });
  if (mine) return { match: mine };
  return {
    match: match.at > 0 ? asPractice(match) : match,
    isLinked: true,
    problem: illegal && tellIllegal(t, illegal),
  };
}

/** This entry's own game, or else the link's, or else the latest saved one, or else a new one. */
export function resumeAt(t: Words, { search, memory }: Address): Resumed {
  const { games } = records.games.read();
  const own = gameIn(memory);
  const remembered = own && matchOf(presentStateOf(games, own));
  if (remembered) return { match: remembered, isLinked: own.origin === 'linked' };

  const friend = friendIn(search);
  if (friend) return fromFriend(t, search, friend);
  const link = namesMatch(search) ? parseMatch(search, usualRules(), usualRung()) : undefined;
  if (link?.ok) return fromLink(t, search, link.value.match, link.value.illegal);
  const saved = games.find(isOwnUnfinished);
  const salvaged = link && salvagedFrom(search);
  return {
    match: salvaged ?? (saved && matchOf(saved)) ?? usualMatch(),
    isLinked: salvaged !== undefined,
    problem: link && t.play.badLink({ cause: tellNotationError(t, link.error) }),
  };
}
