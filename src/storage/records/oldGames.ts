// Migrates the games of older formats. They had no ids, so this file alone may know a game by its moves.
// What does not read is passed on as it is, for the schema to refuse.
import * as v from 'valibot';
import { hashOf } from '../../content/hash';
import { readQuery } from '../../engine/core';
import { LADDER, RUNG_OF_LEVEL } from '../../engine/ladder';
import { FOLLOWED, farGameId, flagsIn, packGame } from './gamePacking';
import type { SavedGame } from './gamePacking';
import { isLine, lineOfLink } from './line';
import { byId, listOf } from './lists';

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

/** To version 3, as in `:36b1 4 rung-3 oc mjq2k0zv`. */
export function fromVersion2(entry: unknown): unknown {
  const parsed = v.safeParse(version2, entry);
  const line = parsed.success && lineOfLink(parsed.output.link);
  if (!line) return entry;
  const { link, at, isAside, wasOwn, hasStayed, hasStopped, isFinished, isCounted, names, time } = parsed.output;
  const [opponent = LADDER[0], seat] = ['opponent', 'seat'].map((name) => readQuery(link).get(name)?.[0]);
  const aside = wasOwn ? 'l' : 'k';
  const flags = { y: hasStayed, p: hasStopped, f: isFinished, c: isCounted, 2: seat === 'second' };
  const letters = [isAside ? aside : 'o', ...Object.entries(flags).flatMap(([letter, isOn]) => (isOn ? letter : []))];
  const fields = [line, at, opponent, letters.join(''), time?.toString(36) ?? ''];
  return [fields.join(' '), ...names.map((name) => name.replaceAll('\t', ' '))].join('\t');
}

const isVersion3 = (entry: unknown): entry is string =>
  typeof entry === 'string' &&
  /^\S+ \d+ \S+ [olk][ypfcxs2]* [\da-z]*( [\da-z]+)?(\t|$)/.test(entry) &&
  isLine(entry.split(' ', 1)[0]);

const MIGRATED = 'old-';

/** The same game gets the same id on every device, so that old backups join up. One hash alone would collide. */
const idFrom = (text: string): string => MIGRATED + [1, 2].map((seed) => hashOf(text, seed).toString(36)).join('');

function unpackVersion3(text: string): SavedGame {
  const [fields, ...names] = text.split('\t');
  const [line, at, named, letters, time, friend] = fields.split(' ');
  const flags = flagsIn(letters);
  const seat = letters.includes('2') ? 'second' : 'first';
  const rung = RUNG_OF_LEVEL.get(named);
  const hasEndedBefore = letters.includes('c') && !flags.isFinished;
  return {
    id: friend
      ? farGameId(friend)
      : idFrom([line, flags.isFinished ?? at, named, seat, flags.isLinked, ...names].join()),
    revision: -1,
    variant: 'kalah',
    line,
    at: Number(at),
    opponent: rung ?? named,
    seat,
    names,
    time: time ? parseInt(time, 36) : undefined,
    ...flags,
    ...((rung !== undefined || hasEndedBefore) && { isPractice: true }),
  };
}

/** The revisions keep the list's order, with the game that opened by itself at its head. */
export function fromVersion3(list: unknown): unknown {
  if (!Array.isArray(list)) return list;
  const all = list.filter(isVersion3).map(unpackVersion3);
  const open = all.find(({ isLinked, wasLeft, isFinished }) => !isLinked && !wasLeft && !isFinished);
  const ordered = open ? [open, ...all.filter((game) => game !== open)] : all;
  return [
    ...ordered.map((game, place) => packGame({ ...game, revision: -1 - place })),
    ...list.filter((entry) => !isVersion3(entry)),
  ];
}

function packUnfinished(
  game: Pick<SavedGame, 'id' | 'variant' | 'opponent' | 'time'> & Partial<SavedGame>,
  link: string,
): string | undefined {
  const line = lineOfLink(link);
  return line && packGame({ seat: 'first', ...game, revision: -1, line, at: line.split(':')[1].length, names: [] });
}

const owareGame = v.object({ id: v.string(), query: v.string(), time: v.number() });

export function fromOware(entry: unknown): unknown {
  if (!v.is(owareGame, entry)) return entry;
  const opponent = readQuery(entry.query).get('opponent')?.[0] ?? 'easy';
  return packUnfinished({ id: entry.id, variant: 'oware', opponent, time: entry.time }, entry.query) ?? entry;
}

const lessonGame = v.object({ id: v.string(), moves: v.string(), time: v.number() });

/** A lesson's game with no moves was over. */
export function fromLessons(list: unknown): unknown {
  if (!Array.isArray(list)) return list;
  return list.flatMap((entry) => {
    if (!v.is(lessonGame, entry)) return [entry];
    const { id, moves, time } = entry;
    return moves ? (packUnfinished({ id, variant: 'kalah', opponent: 'lesson', time }, `moves=${moves}`) ?? entry) : [];
  });
}

const followedGame = v.object({ query: v.optional(v.string(), ''), time: v.optional(v.number()) });

/** The one game that `/best-turn/` followed. Its query was empty once that was over. */
export function fromBestTurn(older: unknown): unknown[] {
  const parsed = v.safeParse(followedGame, older);
  if (!parsed.success) return [older];
  const { query, time } = parsed.output;
  const isSecond = (readQuery(query).get('side')?.[0] === 'b') !== query.includes('swap');
  const game = { id: idFrom(query), variant: 'kalah', opponent: FOLLOWED, time, isPractice: true } as const;
  return query ? [packUnfinished({ ...game, seat: isSecond ? 'second' : 'first' }, query) ?? older] : [];
}

const playersOf = ({ opponent, seat, isLinked, names }: SavedGame): string =>
  [opponent, seat, isLinked, ...names].join();

/** Without the migrated games that the other side holds a later state of, under the id that its moves gave it. */
export function notOvertaken(side: readonly SavedGame[], other: readonly SavedGame[]): SavedGame[] {
  const shared = new Set(other.map(byId));
  // A game that was left may only share its opening with a newer one.
  const doubtful = side.filter(
    ({ id, revision, isFinished, wasLeft }) =>
      id.startsWith(MIGRATED) && revision < 0 && !isFinished && !wasLeft && !shared.has(id),
  );
  if (doubtful.length === 0) return [...side];
  const byLine = new Map(doubtful.map((game) => [playersOf(game) + game.line, game]));
  const overtaken = new Set<SavedGame>();
  for (const later of other.filter(({ id }) => id.startsWith(MIGRATED))) {
    const players = playersOf(later);
    for (let length = later.line.indexOf(':') + 1; length <= later.line.length; length++) {
      const earlier = byLine.get(players + later.line.slice(0, length));
      const lead = (later.time ?? 0) - (earlier?.time ?? 0);
      if (earlier && (later.revision > 0 || lead > 0 || (lead === 0 && length < later.line.length)))
        overtaken.add(earlier);
    }
  }
  return side.filter((game) => !overtaken.has(game));
}
