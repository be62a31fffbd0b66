import * as v from 'valibot';
import { readQuery } from '../../engine/core';
import type { Person } from '../../engine/core';
import { LADDER } from '../../engine/ladder';
import type { Format } from '../format';
import { isStored } from '../webStorage';
import { isLine, lineOfLink } from './line';
import { eachOf, joinBy, listOf } from './lists';
import { play } from './play';

export interface SavedGame {
  /** It lists the undone moves too. */
  readonly line: string;
  /** How many of the moves are on the board. */
  readonly at: number;
  readonly opponent: string;
  readonly seat: Person;
  /** The reader's own, their own until they left it for another, or from a link. Only the first opens by itself. */
  readonly origin: 'own' | 'left' | 'linked';
  readonly hasStayed?: boolean;
  readonly hasStopped?: boolean;
  readonly isFinished?: boolean;
  readonly isCounted?: boolean;
  readonly isPractice?: boolean;
  /** With a friend far away: the id in both players' links. */
  readonly friend?: string;
  /** The reader's last turn has gone to that friend. */
  readonly isSent?: boolean;
  /** Of the bottom row, then the top. */
  readonly names: readonly string[];
  /** When it last changed, as `Date.now` gives it. */
  readonly time?: number;
}

const ORIGINS = { o: 'own', l: 'left', k: 'linked' } as const;
const FLAGS = {
  y: 'hasStayed',
  p: 'hasStopped',
  f: 'isFinished',
  c: 'isCounted',
  x: 'isPractice',
  s: 'isSent',
} as const;

/** As in `:36b1 4 rung-3 oc mjq2k0zv`, with a tab before each name. */
export function packGame(game: SavedGame): string {
  const { line, at, opponent, seat, origin, time, names, friend } = game;
  const flags = [
    ...Object.entries(ORIGINS).filter(([, name]) => name === origin),
    ...Object.entries(FLAGS).filter(([, name]) => game[name]),
  ].map(([letter]) => letter);
  const fields = [
    line,
    at,
    opponent,
    flags.join('') + (seat === 'second' ? '2' : ''),
    time?.toString(36) ?? '',
    ...(friend ? [friend] : []),
  ];
  return [fields.join(' '), ...names.map((name) => name.replaceAll('\t', ' '))].join('\t');
}

function unpackGame(text: string): SavedGame {
  const [fields, ...names] = text.split('\t');
  const [line, at, opponent, flags, time, friend] = fields.split(' ');
  const raised = Object.entries(FLAGS).filter(([letter]) => flags.includes(letter));
  return {
    line,
    at: Number(at),
    opponent,
    seat: flags.includes('2') ? 'second' : 'first',
    origin: ORIGINS[flags[0] as keyof typeof ORIGINS],
    ...Object.fromEntries(raised.map(([, name]) => [name, true])),
    ...(friend && { friend }),
    names,
    time: time ? parseInt(time, 36) : undefined,
  };
}

export const packedGame = v.pipe(
  v.string(),
  v.regex(/^\S+ \d+ \S+ [olk][ypfcxs2]* [\da-z]*( [\da-z]+)?(\t|$)/),
  v.check((text) => isLine(text.split(' ', 1)[0])),
  v.transform(unpackGame),
);

const flag = v.optional(v.boolean());
const version2 = v.object({
  link: v.string(),
  at: v.number(),
  isAside: v.boolean(),
  wasOwn: flag,
  hasStayed: flag,
  hasStopped: flag,
  isFinished: flag,
  isCounted: flag,
  names: listOf(v.string()),
  time: v.optional(v.number()),
});

/** Packs a game as version 2 had it. Anything else is passed on as it is, for the schema to refuse. */
export function packVersion2(entry: unknown): unknown {
  const parsed = v.safeParse(version2, entry);
  const line = parsed.success && lineOfLink(parsed.output.link);
  if (!line) return entry;
  const { link, isAside, wasOwn, ...game } = parsed.output;
  const [opponent = LADDER[0], seat] = ['opponent', 'seat'].map((name) => readQuery(link).get(name)?.[0]);
  const otherwise = wasOwn ? 'left' : 'linked';
  return packGame({
    ...game,
    line,
    opponent,
    seat: seat === 'second' ? seat : 'first',
    origin: isAside ? otherwise : 'own',
  });
}

/** A link to the reader's own game is not that game, and nor is the same line between other people. */
export const playersOf = ({ opponent, friend, seat, origin, names }: SavedGame): string =>
  [opponent, friend, seat, origin === 'linked', ...names].join();

export const identityOf = (game: SavedGame): string => `${game.line} ${game.at} ${playersOf(game)}`;

const latestFirst = (one: SavedGame, other: SavedGame): number => (other.time ?? 0) - (one.time ?? 0);

/** The same game, as it stood later on. One that was left may only share its opening with a newer game. */
function isLaterState(later: SavedGame, earlier: SavedGame): boolean {
  const order = latestFirst(later, earlier);
  const isLater =
    later.line === earlier.line
      ? order < 0
      : order <= 0 && !earlier.isFinished && earlier.origin !== 'left' && later.line.startsWith(earlier.line);
  return isLater && playersOf(later) === playersOf(earlier);
}

/** Without the games that the other side has played on from. */
function notOvertaken(side: readonly SavedGame[], other: readonly SavedGame[]): SavedGame[] {
  const shared = new Set(other.map(identityOf));
  return side.filter((game) => shared.has(identityOf(game)) || !other.some((later) => isLaterState(later, game)));
}

function newerOf(one: SavedGame, other: SavedGame): SavedGame {
  const order = latestFirst(one, other) || packGame(one).localeCompare(packGame(other));
  return order > 0 ? other : one;
}

/** Every game that was begun, the latest first. Only the reader removes one. */
export const games: Format<{ readonly games: readonly SavedGame[] }> = {
  name: 'packed-games',
  formerName: 'games',
  owner: 'learner',
  isInFirstRelease: true,
  schema: v.looseObject({ games: listOf(packedGame) }),
  migrations: [
    // Version 1 had one pair of names for all of its games.
    (older, read) => {
      const { names } = read(play);
      return { games: eachOf(older.games, (game) => (isStored(game) ? { names, ...game } : game)) };
    },
    (older) => ({ games: eachOf(older.games, packVersion2) }),
  ],
  pack: (data) => ({ games: data.games.map(packGame) }),
  merge: ({ games: here }, { games: brought }) => ({
    games: joinBy(notOvertaken(here, brought), notOvertaken(brought, here), identityOf, newerOf).sort(latestFirst),
  }),
};
