import { remember, pushAddress, readAddress, setAddress } from '../../browser/address';
import { useArrival } from '../../browser/address/useAddress';
import { useNewLearner } from '../../browser/useSaved';
import { presets } from '../../engine/core';
import type { Words } from '../../i18n';
import { useActivity } from '../../components/ui/useActivity';
import { ladder, usualRung, withResult } from './ladder/record';
import { isRung, newMatch, reduceMatch, resultOf } from './match';
import type { Match, MatchRequest } from './match';
import { resumeAt, savedAs, searchFor } from './resuming';
import type { Resumed } from './resuming';
import { isSameGame, replaceSavedGame, savedGames } from './savedGames';
import type { SavedGame } from './savedGames';

export interface MatchInPlay extends Resumed {
  readonly ask: (request: MatchRequest) => void;
  /** Sets this game aside for another: a new one, or the one that was `saved`. Back returns to this one. */
  readonly switchTo: (match: Match, saved?: SavedGame) => void;
}

const fresh = (): Resumed => ({ match: newMatch(presets.standard) });

function reduce(resumed: Resumed, request: MatchRequest): Resumed {
  const match = reduceMatch(resumed.match, request);
  return match === resumed.match ? resumed : { match, isLinked: resumed.isLinked };
}

/** Saves a game that has been begun, and writes it to the address. */
function record(resumed: Resumed, last: SavedGame | undefined, write: typeof setAddress): void {
  const { opponent } = resumed.match;
  if (isRung(opponent) && opponent !== usualRung()) ladder.update((data) => ({ ...data, rung: opponent }));
  const saved = savedAs(resumed);
  const isBegun = resumed.match.game.actions.length > 0;
  if (isBegun || last) replaceSavedGame(last, isBegun ? { ...saved, time: Date.now() } : undefined);
  write({ search: searchFor(resumed, saved), memory: { ...saved } });
}

/** The match on the board, kept in step with the address and the saved games. */
export function useMatch(t: Words): MatchInPlay {
  const { state, ask, open, latest } = useActivity(reduce, fresh, (next, before) => {
    const { opponent, isCounted } = next.match;
    if (isRung(opponent) && isCounted && !before.match.isCounted && opponent === before.match.opponent)
      ladder.update((data) => withResult(data, opponent, resultOf(next.match)));
    if (!next.match.refused)
      record(next, before.match.game.actions.length > 0 ? savedAs(before) : undefined, setAddress);
  });

  useArrival((address) => {
    const resumed = resumeAt(t, address);
    // A refused link is left as it is, so that a reload explains it again.
    const saved = savedAs(resumed);
    if (!resumed.problem) remember({ ...saved });
    // A game that was left for another is the reader's own again once they come Back to it.
    const left = savedGames.read().games.find((game) => game.wasOwn && isSameGame(game, saved));
    if (left) replaceSavedGame(left, { ...saved, time: left.time });
    open(resumed);
  });

  useNewLearner(() => {
    setAddress({ search: '', memory: {} });
    open(resumeAt(t, readAddress()));
  });

  function switchTo(match: Match, saved?: SavedGame): void {
    const left = savedAs(latest());
    if (latest().match.game.actions.length > 0 && !left.isFinished) {
      replaceSavedGame(left, { ...left, isAside: true, wasOwn: !left.isAside, time: Date.now() });
    }
    record({ match }, saved, pushAddress);
    open({ match });
  }

  return { ...state, ask, switchTo };
}
