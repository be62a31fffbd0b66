import { array, boolean, is, number, object, optional, string } from 'valibot';
import { PREFIX, savedRecord } from './record';

export interface SavedGame {
  /** Link parameters, which are permanent already. They list the undone moves too. */
  readonly link: string;
  /** How many of the moves are on the board. */
  readonly at: number;
  /** It came from a link, or was left for another game. It is offered, but never opens by itself. */
  readonly isAside: boolean;
  /** It was the reader's own game until they left it for another. */
  readonly wasOwn?: boolean;
  /** The swap on offer was turned down. */
  readonly hasStayed?: boolean;
}

const Game = object({
  link: string(),
  at: number(),
  isAside: boolean(),
  wasOwn: optional(boolean()),
  hasStayed: optional(boolean()),
});

/** Each kind is counted apart, so that no number of links can push out the reader's own games, even those set aside. */
const KEPT_OF_EACH_KIND = 5;

const kindOf = ({ isAside, wasOwn }: SavedGame): string => (!isAside ? 'own' : wasOwn ? 'left' : 'linked');

/** Unfinished games, the latest first. */
export const savedGames = savedRecord<{ games: SavedGame[] }>('games', object({ games: array(Game) }), { games: [] });

export const playSettings = savedRecord('play', object({ hasCoach: boolean(), names: array(string()) }), {
  hasCoach: true,
  names: [],
});

/** Whether the browser itself holds the list of games. It does not if storage is blocked or was cleared. */
export function areGamesStored(): boolean {
  try {
    return `${PREFIX}games` in localStorage;
  } catch {
    return false;
  }
}

export const isSavedGame = (value: unknown): value is SavedGame => is(Game, value);

/** Puts `next` in the place of `last`. If another tab has already moved on from `last`, both lines of play are kept. */
export function withGame(games: readonly SavedGame[], last?: SavedGame, next?: SavedGame): SavedGame[] {
  const place = games.findIndex(
    (game) => game.link === last?.link && game.at === last.at && kindOf(game) === kindOf(last),
  );
  const all = [...(next ? [next] : []), ...games.filter((_, index) => index !== place)];
  return all.filter(
    (game, index) => all.slice(0, index).filter((other) => kindOf(other) === kindOf(game)).length < KEPT_OF_EACH_KIND,
  );
}

export function replaceSavedGame(last?: SavedGame, next?: SavedGame): void {
  savedGames.update(({ games }) => ({ games: withGame(games, last, next) }));
}
