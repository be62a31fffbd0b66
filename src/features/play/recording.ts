// What a match leaves behind: its saved game and its place on the ladder. Looking at one leaves nothing.
import { markPlace } from '../../components/exercise/progress';
import { records } from '../../storage/registry';
import { usualRung, withResult } from '../../components/game/ladder';
import { isRung, resultOf } from './match';
import type { Match } from './match';
import { savedAs } from './resuming';
import type { Resumed } from './resuming';
import { continuationOf, findSaved, replaceInPlace, replaceSavedGame } from './savedGames';

export const isBegun = ({ match }: Resumed): boolean => match.game.actions.length > 0 || match.isSent === true;

/** The reader has chosen whom to play. */
export function recordOpponent({ opponent }: Match): void {
  if (isRung(opponent) && opponent !== usualRung()) records.ladder.update((data) => ({ ...data, rung: opponent }));
}

/** Counts a game against a rung, as it ends for the first time. */
function recordResult(match: Match, before: Match): void {
  const { opponent, isCounted, isPractice } = match;
  if (isRung(opponent) && isCounted && !isPractice && !before.isCounted)
    records.ladder.update((data) => withResult(data, opponent, resultOf(match)));
}

/** A friend's move, or the reader's answer. */
export function recordFarGame(resumed: Resumed): void {
  replaceSavedGame(undefined, { ...savedAs(resumed), time: Date.now() });
  markPlace(resumed.match.opponent);
}

export function recordChange(next: Resumed, before: Resumed): void {
  const { friend, game, isSent, hasStayed } = next.match;
  if (!friend) recordNearGame(next, before);
  else if (game !== before.match.game || isSent !== before.match.isSent || hasStayed !== before.match.hasStayed)
    recordFarGame(next);
}

function recordNearGame(next: Resumed, before: Resumed): void {
  recordResult(next.match, before.match);
  if (next.match.opponent !== before.match.opponent) recordOpponent(next.match);
  const [saved, last] = [savedAs(next), savedAs(before)];
  const isAnswered = saved.hasStayed && !last.hasStayed;
  const isSameLine =
    !isAnswered && (['line', 'hasStopped', 'opponent'] as const).every((part) => saved[part] === last[part]);
  const kept = findSaved(last);
  // Stepping through a game that is over, or through someone's link, is only looking.
  if (isSameLine && (saved.isFinished || next.isLinked)) {
    if (kept)
      replaceInPlace(kept, {
        ...saved,
        at: saved.isFinished ? kept.at : saved.at,
        origin: kept.origin,
        time: kept.time,
      });
  } else if (isBegun(next)) {
    replaceSavedGame(last, { ...saved, time: Date.now() });
    if (!next.isLinked || !next.match.isPractice) markPlace(saved.opponent);
  } else if (kept) replaceSavedGame(last);
}

/** Another tab may have played this game to its end since it was opened here. */
export function hasEndedElsewhere(resumed: Resumed): boolean {
  const saved = savedAs(resumed);
  const later = continuationOf(records.games.read().games, saved);
  return later?.isFinished === true && !saved.isFinished;
}

/** An unfinished game that is left for another stays on offer, but no longer opens by itself. */
export function recordLeaving(resumed: Resumed): void {
  const kept = findSaved(savedAs(resumed));
  if (kept?.origin === 'own' && !kept.isFinished) replaceInPlace(kept, { ...kept, origin: 'left' });
}

/** It opens by itself again once the reader comes back to it. */
export function recordReturn(resumed: Resumed): void {
  const kept = findSaved(savedAs(resumed));
  if (kept?.origin === 'left' && !kept.isFinished) replaceSavedGame(kept, { ...kept, origin: 'own' });
}
