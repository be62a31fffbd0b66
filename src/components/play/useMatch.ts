import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { presets } from '../../engine';
import type { Words } from '../../i18n';
import { readDefaultRules } from '../../storage/defaultRules';
import { isSavedGame, replaceSavedGame, savedGames } from '../../storage/game';
import type { SavedGame } from '../../storage/game';
import { toast } from '../site/page';
import { tellIllegal, tellNotationError } from '../telling/rules';
import { formatMatch, gameSoFar, isUnfinished, namesMatch, newMatch, parseMatch } from './match';
import type { Match } from './match';
import { reducePlay } from './state';
import type { PlayRequest, PlayState } from './state';

interface Opening {
  readonly match: Match;
  readonly isLinked: boolean;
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

const savedAs = (match: Match, isAside: boolean): SavedGame => ({
  link: formatMatch(match, match.game),
  at: match.at,
  isAside,
});

/** This tab's own game after a reload, or else the link's, or else the latest saved one, or else a new one. */
function findOpening(t: Words): Opening {
  const tab: unknown = history.state;
  const reloaded = isSavedGame(tab) && matchOf(tab);
  if (reloaded) return { match: reloaded, isLinked: tab.isAside };

  const rules = readDefaultRules();
  const link = namesMatch(location.search) ? parseMatch(location.search, rules) : undefined;
  const saved = savedGames.read().games.find(({ isAside }) => !isAside);
  if (link?.ok) {
    if (saved) toast(t.play.ownGameKept());
    const { match, illegal } = link.value;
    return { match, isLinked: true, problem: illegal && tellIllegal(t, illegal) };
  }
  return {
    match: (saved && matchOf(saved)) ?? newMatch(rules),
    isLinked: false,
    problem: link && t.play.badLink({ cause: tellNotationError(t, link.error) }),
  };
}

/** The match on the board, kept in the tab's history entry and, while it is unfinished, among the saved games. */
export function useMatch(t: Words): KeptMatch {
  const [state, dispatch] = useReducer(reducePlay, BUILT);
  const [problem, setProblem] = useState<string>();
  const kept = useRef<Opening>();
  const { match } = state;

  useLayoutEffect(() => {
    if (!kept.current) {
      kept.current = findOpening(t);
      // A refused link is left as it is, so that a reload explains it again.
      if (!kept.current.problem) history.replaceState(savedAs(kept.current.match, kept.current.isLinked), '');
      setProblem(kept.current.problem);
      dispatch({ kind: 'open', match: kept.current.match });
    } else if (kept.current.match !== match) {
      keep(match, kept.current.isLinked, savedAs(kept.current.match, kept.current.isLinked));
    }
  }, [match]);

  function keep(next: Match, isLinked: boolean, last?: SavedGame): void {
    const saved = savedAs(next, isLinked);
    kept.current = { match: next, isLinked };
    replaceSavedGame(last, isUnfinished(next) ? saved : undefined);
    history.replaceState(saved, '', isLinked ? `?${formatMatch(next, gameSoFar(next))}` : location.pathname);
    setProblem(undefined);
  }

  function switchTo(next: Match, saved?: SavedGame): void {
    // The game that is taken up leaves the list first, so that making room for this one cannot drop another.
    replaceSavedGame(saved);
    if (isUnfinished(match)) replaceSavedGame(savedAs(match, kept.current?.isLinked ?? false), savedAs(match, true));
    keep(next, false);
    dispatch({ kind: 'open', match: next });
  }

  return { state, dispatch, problem, switchTo };
}
