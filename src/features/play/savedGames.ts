import { identityOf } from '../../storage/records/games';
import type { SavedGame } from '../../storage/records/games';
import { records } from '../../storage/registry';

export const isSameGame = (one: SavedGame, other?: SavedGame): boolean =>
  one.line === other?.line && identityOf(one) === identityOf(other);

/** The kind of game that a bare address opens. */
export const isOwnUnfinished = ({ origin, isFinished }: SavedGame): boolean => origin === 'own' && !isFinished;

/**
 * Puts `next` in the place of `last`. Both lines of play stay if another tab has already moved on from `last`,
 * or if `last` was played to its end.
 */
export function withGame(games: readonly SavedGame[], last?: SavedGame, next?: SavedGame): SavedGame[] {
  const staysToo = last?.isFinished && next && next.line !== last.line;
  const others = games.filter((game) => !isSameGame(game, next) && (staysToo || !isSameGame(game, last)));
  return next ? [next, ...others] : others;
}

/** The reader's own game as it stands now, if they have played on from `earlier` on another visit. */
export function continuationOf(games: readonly SavedGame[], earlier: SavedGame): SavedGame | undefined {
  const isBegun = !earlier.line.endsWith(':');
  if (!isBegun || earlier.origin !== 'own' || games.some((game) => isSameGame(game, earlier))) return undefined;
  return games.find(
    (game) => isOwnUnfinished(game) && game.line !== earlier.line && game.line.startsWith(earlier.line),
  );
}

export function replaceSavedGame(last?: SavedGame, next?: SavedGame): void {
  records.games.update(({ games }) => ({ games: withGame(games, last, next) }));
}
