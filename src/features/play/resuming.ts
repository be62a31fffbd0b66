// Between a match on the board and the places that keep it: the saved games, the address and its history entry.
import type { Address } from '../../browser/address';
import { withMirror } from '../../browser/address/mirror';
import { namesGame, parseRules, presets, readChoice, readQuery } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { gameSoFar } from '../../gameplay';
import type { Words } from '../../i18n';
import { tellIllegal, tellNotationError } from '../../narration/notation';
import { readMyRules } from '../../components/rules-picker/myRules';
import { usualRung } from './ladder/record';
import { OPPONENTS, formatMatch, isFinished, namesMatch, newMatch, parseMatch } from './match';
import type { Match } from './match';
import { continuationOf, isSavedGame, savedGames, withDeviceNames } from './savedGames';
import type { SavedGame } from './savedGames';

export interface Resumed {
  readonly match: Match;
  readonly isLinked?: boolean;
  /** What was wrong with the link. */
  readonly problem?: string;
}

export const usualRules = (): Rules => readMyRules() ?? presets.standard;

const usualMatch = (): Match => newMatch(usualRules(), usualRung());

export function matchOf({ link, at, hasStayed, hasStopped, isCounted, names = [] }: SavedGame): Match | undefined {
  const parsed = parseMatch(link, presets.standard);
  if (!parsed.ok) return undefined;
  const { match } = parsed.value;
  return { ...match, at: match.game.actions.slice(0, at).length, hasStayed, hasStopped, isCounted, names };
}

export const savedAs = ({ match, isLinked = false }: Resumed): SavedGame => ({
  link: formatMatch(match, match.game),
  at: match.at,
  isAside: isLinked,
  hasStayed: match.hasStayed,
  hasStopped: match.hasStopped,
  isFinished: isFinished(match),
  isCounted: match.isCounted,
  names: match.names,
});

/** Bare for the two games that a bare address opens: the reader's own unfinished one, and the usual new one. */
export function searchFor({ match, isLinked }: Resumed, saved: SavedGame): string {
  const usual = usualMatch();
  const isOwn =
    match.game.actions.length > 0
      ? !saved.isFinished && savedGames.isSaved()
      : saved.link === formatMatch(usual, usual.game);
  return withMirror(isOwn && !isLinked ? '' : formatMatch(match, gameSoFar(match)));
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

/** This entry's own game, or else the link's, or else the latest saved one, or else a new one. */
export function resumeAt(t: Words, { search, memory }: Address): Resumed {
  const own = withDeviceNames(memory);
  const resumed = isSavedGame(own) && matchOf(continuationOf(savedGames.read().games, own) ?? own);
  if (resumed) return { match: resumed, isLinked: own.isAside };

  const link = namesMatch(search) ? parseMatch(search, usualRules(), usualRung()) : undefined;
  if (link?.ok) {
    const { match, illegal } = link.value;
    return { match, isLinked: true, problem: illegal && tellIllegal(t, illegal) };
  }
  const saved = savedGames.read().games.find((game) => !game.isAside && !game.isFinished);
  const salvaged = link && salvagedFrom(search);
  return {
    match: salvaged ?? (saved && matchOf(saved)) ?? usualMatch(),
    isLinked: salvaged !== undefined,
    problem: link && t.play.badLink({ cause: tellNotationError(t, link.error) }),
  };
}
