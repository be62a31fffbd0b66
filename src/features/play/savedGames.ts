import { identityOf, packGame, playersOf } from '../../storage/records/games';
import type { SavedGame } from '../../storage/records/games';
import { records } from '../../storage/registry';

/** A finished game is the same whichever of its moves is on the board. */
export const isSameGame = (one: SavedGame, other?: SavedGame): boolean =>
  one.line === other?.line &&
  identityOf(one) === identityOf(one.isFinished && other.isFinished ? { ...other, at: one.at } : other);

/** The kind of game that a bare address opens. */
export const isOwnUnfinished = ({ origin, isFinished }: SavedGame): boolean => origin === 'own' && !isFinished;

/**
 * Puts `next` in the place of `last`. Both lines of play stay if another tab has already moved on from `last`,
 * or if `last` was played to its end. A game with a friend far away only ever has one line.
 */
export function withGame(games: readonly SavedGame[], last?: SavedGame, next?: SavedGame): SavedGame[] {
  const staysToo = last?.isFinished && next && next.line !== last.line;
  const isReplaced = (game: SavedGame): boolean =>
    next?.friend ? game.friend === next.friend : isSameGame(game, next) || (!staysToo && isSameGame(game, last));
  const others = games.filter((game) => !isReplaced(game));
  return next ? [next, ...others] : others;
}

/** The saved game that is `earlier`, or that was played on from it later, on another visit or in another tab. */
export function continuationOf(games: readonly SavedGame[], earlier: SavedGame): SavedGame | undefined {
  if (earlier.line.endsWith(':')) return undefined;
  const goesOn = (game: SavedGame): boolean =>
    playersOf(game) === playersOf(earlier) &&
    game.line.startsWith(earlier.line) &&
    (game.time ?? Infinity) >= (earlier.time ?? 0);
  return games.find((game) => isSameGame(game, earlier)) ?? (earlier.isFinished ? undefined : games.find(goesOn));
}

/** What has become of the game that a history entry remembers. One that is no longer saved may have been counted. */
export function presentStateOf(games: readonly SavedGame[], earlier: SavedGame): SavedGame {
  if (earlier.friend) return games.find(({ friend }) => friend === earlier.friend) ?? earlier;
  const later = continuationOf(games, earlier);
  if (later) return isSameGame(later, earlier) ? { ...later, at: earlier.at } : later;
  return earlier.line.endsWith(':') ? earlier : { ...earlier, isCounted: true, isPractice: true };
}

export const findSaved = (game: SavedGame): SavedGame | undefined =>
  records.games.read().games.find((saved) => isSameGame(saved, game));

export function replaceSavedGame(last?: SavedGame, next?: SavedGame): void {
  records.games.update(({ games }) => ({ games: withGame(games, last, next) }));
}

/** The list keeps its order. */
export function replaceInPlace(kept: SavedGame, next: SavedGame): void {
  if (packGame(kept) !== packGame(next))
    records.games.update(({ games }) => ({ games: games.map((game) => (isSameGame(game, kept) ? next : game)) }));
}
