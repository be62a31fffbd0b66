import * as v from 'valibot';
import type { Format } from '../format';
import { isStored } from '../webStorage';
import { packGame, packedGame } from './gamePacking';
import type { SavedGame } from './gamePacking';
import { byId, eachOf, joinBy, listOf } from './lists';
import { fromBestTurn, fromLessons, fromOware, fromVersion2, fromVersion3, notOvertaken } from './oldGames';
import { play } from './play';

const inOrder = (all: readonly SavedGame[]): SavedGame[] =>
  [...all].sort((one, other) => other.revision - one.revision || (one.id < other.id ? -1 : 1));

/** Of two copies of one game. Older formats had no revisions, so there the one with more moves is the later. */
function laterCopy(one: SavedGame, other: SavedGame): SavedGame {
  const order =
    Math.max(one.revision, 0) - Math.max(other.revision, 0) ||
    one.line.length - other.line.length ||
    (one.time ?? 0) - (other.time ?? 0) ||
    packGame(one).localeCompare(packGame(other));
  return order < 0 ? other : one;
}

/** Every game that the reader has played in, the latest first. Only the reader removes one. */
export const games: Format<{ readonly games: readonly SavedGame[] }> = {
  name: 'packed-games',
  owner: 'learner',
  isInFirstRelease: true,
  predecessors: [
    { name: 'games' },
    { name: 'oware', convert: (older) => ({ version: 4, games: eachOf(older.games, fromOware) }) },
    { name: 'course', field: 'games', convert: (older) => ({ version: 4, games: fromLessons(older.games) }) },
    { name: 'best-turn', convert: (older) => ({ version: 4, games: fromBestTurn(older) }) },
  ],
  split: { field: 'games', idOf: (packed) => String(packed).split(' ', 1)[0] },
  schema: v.looseObject({ games: listOf(packedGame) }),
  migrations: [
    // Version 1 had one pair of names for all of its games.
    (older, read) => {
      const { names } = read(play);
      return { games: eachOf(older.games, (game) => (isStored(game) ? { names, ...game } : game)) };
    },
    (older) => ({ games: eachOf(older.games, fromVersion2) }),
    (older) => ({ games: fromVersion3(older.games) }),
  ],
  pack: (data) => ({ games: data.games.map(packGame) }),
  arrange: (data) => ({ ...data, games: inOrder(joinBy(data.games, [], byId, laterCopy)) }),
  merge: ({ games: here }, { games: brought }) => ({
    games: inOrder(joinBy(notOvertaken(here, brought), notOvertaken(brought, here), byId, laterCopy)),
  }),
};
