import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { presets } from '../../engine';
import type { Words } from '../../i18n';
import { readDefaultRules } from '../../storage/defaultRules';
import { areGamesStored, isSavedGame, replaceSavedGame, savedGames } from '../../storage/game';
import type { SavedGame } from '../../storage/game';
import { watchSaved } from '../../storage/record';
import { tellIllegal, tellNotationError } from '../telling/rules';
import { formatMatch, gameSoFar, isFinished, isUnfinished, namesMatch, newMatch, parseMatch } from './match';
import type { Match } from './match';
import { reducePlay } from './state';
import type { PlayRequest, PlayState } from './state';

interface Opening {
  readonly match: Match;
  readonly isLinked: boolean;
  readonly hasStayed?: boolean;
  /** What was wrong with the link. */
  readonly problem?: string;
}

export interface KeptMatch {
  readonly state: PlayState;
  readonly dispatch: (request: PlayRequest) => void;
  readonly problem?: string;
  /** Sets this game aside for another: a new one, or the one that was `saved`. */
  readonly switchTo: (match: Match, saved?: SavedGame) => void;
}

const BUILT: PlayState = { match: newMatch(presets.standard), cause: 'opened' };

export function matchOf({ link, at }: SavedGame): Match | undefined {
  const parsed = parseMatch(link, presets.standard);
  if (!parsed.ok) return undefined;
  const { match } = parsed.value;
  return { ...match, at: match.game.actions.slice(0, at).length };
}

const savedAs = ({ match, isLinked, hasStayed }: Opening): SavedGame => ({
  link: formatMatch(match, match.game),
  at: match.at,
  isAside: isLinked,
  hasStayed,
});

/** A finished game is not among the saved ones, so only the address can carry it to another language. */
function addressOf({ match, isLinked }: Opening): string {
  if (isFinished(match.game)) return `?${formatMatch(match, match.game)}`;
  return isLinked ? `?${formatMatch(match, gameSoFar(match))}` : location.pathname;
}

function keepInTab(opening: Opening, address?: string): void {
  history.replaceState({ ...savedAs(opening), wasStored: areGamesStored() }, '', address);
}

const clearTab = (): void => history.replaceState(null, '', location.pathname);

/** This tab's own game after a reload, or else the link's, or else the latest saved one, or else a new one. */
function findOpening(t: Words): Opening {
  // "New learner" was pressed on another page since this entry was left.
  if ((history.state as { wasStored?: boolean } | null)?.wasStored && !areGamesStored()) clearTab();
  const tab: unknown = history.state;
  const reloaded = isSavedGame(tab) && matchOf(tab);
  if (reloaded) return { match: reloaded, isLinked: tab.isAside, hasStayed: tab.hasStayed };

  const rules = readDefaultRules();
  const link = namesMatch(location.search) ? parseMatch(location.search, rules) : undefined;
  const saved = savedGames.read().games.find(({ isAside }) => !isAside);
  if (link?.ok) {
    const { match, illegal } = link.value;
    return { match, isLinked: true, problem: illegal && tellIllegal(t, illegal) };
  }
  return {
    match: (saved && matchOf(saved)) ?? newMatch(rules),
    isLinked: false,
    hasStayed: saved?.hasStayed,
    problem: link && t.play.badLink({ cause: tellNotationError(t, link.error) }),
  };
}

/** The match on the board, kept in the tab's history entry and, while it is unfinished, among the saved games. */
export function useMatch(t: Words): KeptMatch {
  const [state, dispatch] = useReducer(reducePlay, BUILT);
  const [problem, setProblem] = useState<string>();
  const kept = useRef<Opening>();
  const { match, hasStayed } = state;

  useLayoutEffect(() => {
    const last = kept.current;
    if (!last) {
      const opening = findOpening(t);
      // From here on there is a list of games, even an empty one, until everything is forgotten.
      replaceSavedGame();
      // A refused link is left as it is, so that a reload explains it again.
      if (!opening.problem) keepInTab(opening);
      open(opening);
    } else if (last.match !== match || last.hasStayed !== hasStayed) {
      keep({ match, hasStayed, isLinked: last.isLinked }, savedAs(last));
    }
  }, [match, hasStayed]);

  // "New learner", in this tab or another, takes the list away.
  useLayoutEffect(() => {
    let hadList = false;
    return watchSaved(() => {
      const hasList = savedGames.read() !== savedGames.empty;
      if (hadList && !hasList) {
        clearTab();
        open({ match: newMatch(presets.standard), isLinked: false });
      }
      hadList = hasList;
    });
  }, []);

  function open(opening: Opening): void {
    kept.current = opening;
    setProblem(opening.problem);
    dispatch({ kind: 'open', ...opening });
  }

  function keep(next: Opening, last?: SavedGame): void {
    kept.current = next;
    replaceSavedGame(last, isUnfinished(next.match) ? savedAs(next) : undefined);
    keepInTab(next, addressOf(next));
    setProblem(undefined);
  }

  function switchTo(next: Match, saved?: SavedGame): void {
    // The game that is taken up leaves the list first, so that making room for this one cannot drop another.
    replaceSavedGame(saved);
    if (kept.current && isUnfinished(match)) {
      const left = savedAs(kept.current);
      replaceSavedGame(left, { ...left, isAside: true, wasOwn: !left.isAside });
    }
    const opening = { match: next, isLinked: false, hasStayed: saved?.hasStayed };
    keep(opening);
    open(opening);
  }

  return { state, dispatch, problem, switchTo };
}
