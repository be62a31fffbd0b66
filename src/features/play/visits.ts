// Each way that a match comes onto the board or changes there, with what it saves and what its address says.
import type { Address } from '../../browser/address';
import type { Words } from '../../i18n';
import type { SavedGame } from '../../storage/records/games';
import { asPractice, reduceMatch } from './match';
import type { Match, MatchRequest } from './match';
import { hasEndedElsewhere, recordFarGame, recordLeaving, recordOpponent, recordReturn } from './recording';
import { memoryOf, resumeAt, savedAs, searchFor, withFriendId } from './resuming';
import type { Resumed } from './resuming';

export function addressOf(resumed: Resumed): Address {
  const saved = savedAs(resumed);
  return { search: searchFor(resumed, saved), memory: memoryOf(saved) };
}

/** On opening the page, and after Back or Forward. */
export function arriveAt(t: Words, address: Address): Resumed {
  const resumed = resumeAt(t, address);
  if (resumed.news) recordFarGame(resumed);
  else if (!resumed.problem) recordReturn(resumed);
  return resumed;
}

export function reduceVisit(resumed: Resumed, request: MatchRequest): Resumed {
  const before = !resumed.match.isCounted && hasEndedElsewhere(resumed) ? asPractice(resumed.match) : resumed.match;
  const match = reduceMatch(before, request);
  return match === before ? resumed : { match, isLinked: resumed.isLinked };
}

/** Leaves a game for another: a new one, or the one that was `saved`. */
export function leaveFor(left: Resumed, match: Match, saved?: SavedGame): Resumed {
  const next = { match: withFriendId(match), isLinked: saved?.origin === 'linked' };
  recordLeaving(left);
  if (saved) recordReturn(next);
  else recordOpponent(match);
  return next;
}
