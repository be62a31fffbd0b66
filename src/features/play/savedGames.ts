import { array, boolean, number, object, optional, string } from '../../browser/shapes';
import { savedRecord } from '../../storage/savedRecord';
import { parseLink } from '../../engine/core';

export interface SavedGame {
  /** Link parameters, which are permanent already. They list the undone moves too. */
  readonly link: string;
  /** How many of the moves are on the board. */
  readonly at: number;
  /** It came from a link, or was left for another game. It is offered, but never opens by itself. */
  readonly isAside: boolean;
  /** It was the reader's own game until they left it for another. */
  readonly wasOwn?: boolean;
  readonly hasStayed?: boolean;
  readonly hasStopped?: boolean;
  readonly isFinished?: boolean;
  readonly isCounted?: boolean;
  /** Of the bottom row, then the top. */
  readonly names?: readonly string[];
  /** When it last changed, as `Date.now` gives it. */
  readonly time?: number;
}

export const isSavedGame = object<SavedGame>({
  link: (link): link is string => string(link) && parseLink(link).ok,
  at: number,
  isAside: boolean,
  wasOwn: optional(boolean),
  hasStayed: optional(boolean),
  hasStopped: optional(boolean),
  isFinished: optional(boolean),
  isCounted: optional(boolean),
  names: optional(array(string)),
  time: optional(number),
});

/** `names` are those of the last two people to start a game, and are offered for the next. */
export const playSettings = savedRecord<{ hasCoach: boolean; names: readonly string[]; isFaceToFace?: boolean }>({
  name: 'play',
  owner: 'learner',
  isReleased: true,
  fields: { hasCoach: boolean, names: array(string), isFaceToFace: optional(boolean) },
  empty: { hasCoach: true, names: [] },
});

/** Version 1 had one pair of names for the whole device. */
export const withDeviceNames = (game: unknown): unknown =>
  isSavedGame(game) && !game.names ? { ...game, names: playSettings.read().names } : game;

/** Every game that was begun, the latest first. Only the reader removes one. */
export const savedGames = savedRecord<{ games: readonly SavedGame[] }>({
  name: 'games',
  owner: 'learner',
  isReleased: true,
  migrations: [({ games }) => ({ games: Array.isArray(games) ? games.map(withDeviceNames) : games })],
  fields: { games: array(isSavedGame) },
  empty: { games: [] },
});

/** Its start, rules and moves, without its players. */
const lineOf = ({ link }: SavedGame): string => link.split('&opponent=')[0];

const isOwn = ({ isAside, wasOwn }: SavedGame): boolean => !isAside || wasOwn === true;

/** A link to the reader's own game is not that game, and nor is the same opening between other people. */
export const isSameGame = (one: SavedGame, other?: SavedGame): boolean =>
  one.link === other?.link &&
  one.at === other.at &&
  isOwn(one) === isOwn(other) &&
  String(one.names ?? '') === String(other.names ?? '');

/**
 * Puts `next` in the place of `last`. Both lines of play are kept if another tab has already moved on from `last`,
 * or if `last` was played to its end.
 */
export function withGame(games: readonly SavedGame[], last?: SavedGame, next?: SavedGame): SavedGame[] {
  const isRemembered = last?.isFinished && next && lineOf(next) !== lineOf(last);
  const others = games.filter((game) => !isSameGame(game, next) && (isRemembered || !isSameGame(game, last)));
  return next ? [next, ...others] : others;
}

/** The reader's own game as it stands now, if they have played on from `earlier` on another visit. */
export function continuationOf(games: readonly SavedGame[], earlier: SavedGame): SavedGame | undefined {
  if (earlier.isAside || games.some((game) => isSameGame(game, earlier))) return undefined;
  return games.find((game) => !game.isAside && !game.isFinished && lineOf(game).startsWith(`${lineOf(earlier)}.`));
}

export function replaceSavedGame(last?: SavedGame, next?: SavedGame): void {
  savedGames.update(({ games }) => ({ games: withGame(games, last, next) }));
}
