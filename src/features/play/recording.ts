// What a match leaves behind: its saved game, its address and its place on the ladder.
import type { setAddress } from '../../browser/address';
import type { SavedGame } from '../../storage/records/games';
import { records } from '../../storage/registry';
import { usualRung, withResult } from './ladder/record';
import { isRung, isUnfinished, resultOf } from './match';
import type { Match } from './match';
import { memoryOf, savedAs, searchFor } from './resuming';
import type { Resumed } from './resuming';
import { isSameGame, replaceSavedGame } from './savedGames';

export const isBegun = ({ match }: Resumed): boolean => match.game.actions.length > 0;

/** Saves a game that has been begun in the place of `last`, and writes it to the address. */
export function recordMatch(resumed: Resumed, last: SavedGame | undefined, write: typeof setAddress): void {
  const { opponent } = resumed.match;
  if (isRung(opponent) && opponent !== usualRung()) records.ladder.update((data) => ({ ...data, rung: opponent }));
  const saved = savedAs(resumed);
  if (isBegun(resumed)) replaceSavedGame(last, { ...saved, time: Date.now() });
  else if (last) replaceSavedGame(last);
  write({ search: searchFor(resumed, saved), memory: memoryOf(saved) });
}

/** Counts a game against a rung, as it ends for the first time. */
export function recordResult(match: Match, before: Match): void {
  const { opponent, isCounted } = match;
  if (isRung(opponent) && isCounted && !before.isCounted && opponent === before.opponent)
    records.ladder.update((data) => withResult(data, opponent, resultOf(match)));
}

/** An unfinished game that is left for another stays on offer, but no longer opens by itself. */
export function recordLeaving(resumed: Resumed): void {
  const saved = savedAs(resumed);
  if (isUnfinished(resumed.match))
    replaceSavedGame(saved, { ...saved, origin: resumed.isLinked ? 'linked' : 'left', time: Date.now() });
}

/** It is the reader's own again once they come Back to it. */
export function recordReturn(saved: SavedGame): void {
  const left = records.games.read().games.find((game) => game.origin === 'left' && isSameGame(game, saved));
  if (left) replaceSavedGame(left, { ...saved, time: left.time });
}
