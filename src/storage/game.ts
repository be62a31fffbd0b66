import { array, boolean, is, number, object, string } from 'valibot';
import { savedRecord } from './record';

export interface SavedGame {
  /** Link parameters, which are permanent already. They list the undone moves too. */
  readonly link: string;
  /** How many of the moves are on the board. */
  readonly at: number;
  /** It came from a link, or was left for another game. It is offered, but never opens by itself. */
  readonly isAside: boolean;
}

const Game = object({ link: string(), at: number(), isAside: boolean() });

/** Games that are set aside are counted apart, so that no number of links can push out the reader's own. */
const KEPT_OF_EACH_KIND = 5;

/** Unfinished games, the latest first. */
export const savedGames = savedRecord<{ games: SavedGame[] }>('games', object({ games: array(Game) }), { games: [] });

export const playSettings = savedRecord('play', object({ hasCoach: boolean(), names: array(string()) }), {
  hasCoach: true,
  names: [],
});

export const isSavedGame = (value: unknown): value is SavedGame => is(Game, value);

/** Puts `next` in the place of `last`. If another tab has already moved on from `last`, both lines of play are kept. */
export function withGame(games: readonly SavedGame[], last?: SavedGame, next?: SavedGame): SavedGame[] {
  const place = games.findIndex(
    ({ link, at, isAside }) => link === last?.link && at === last.at && isAside === last.isAside,
  );
  const all = [...(next ? [next] : []), ...games.filter((_, index) => index !== place)];
  return all.filter(
    (game, index) => all.slice(0, index).filter(({ isAside }) => isAside === game.isAside).length < KEPT_OF_EACH_KIND,
  );
}

export function replaceSavedGame(last?: SavedGame, next?: SavedGame): void {
  savedGames.update(({ games }) => ({ games: withGame(games, last, next) }));
}
