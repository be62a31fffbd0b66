// A game as it is stored. See docs/reference.md.
import * as v from 'valibot';
import type { Person } from '../../engine/core';
import { isLine } from './line';

export interface SavedGame {
  readonly id: string;
  /** Each save gives one more than any game has, so the clock never decides. Below 0 until a migrated game changes. */
  readonly revision: number;
  readonly variant: 'kalah' | 'oware';
  /** It lists the undone moves too. */
  readonly line: string;
  /** How many of the moves are on the board. */
  readonly at: number;
  readonly opponent: string;
  readonly seat: Person;
  /** Of the bottom row, then the top. */
  readonly names: readonly string[];
  /** When it last changed. It is only shown. */
  readonly time?: number;
  /** It began as a link, so a bare address does not open it. */
  readonly isLinked?: boolean;
  readonly hasStayed?: boolean;
  readonly hasStopped?: boolean;
  readonly isFinished?: boolean;
  /** Its result is not in the reader's record. */
  readonly isPractice?: boolean;
  /** The reader's last turn has gone to a friend far away. */
  readonly isSent?: boolean;
  /** In an older format, the reader left it for another game. */
  readonly wasLeft?: boolean;
}

const FLAGS = {
  k: 'isLinked',
  y: 'hasStayed',
  p: 'hasStopped',
  f: 'isFinished',
  x: 'isPractice',
  s: 'isSent',
  l: 'wasLeft',
} as const;

export const flagsIn = (letters: string): Partial<SavedGame> =>
  Object.fromEntries(
    Object.entries(FLAGS).flatMap(([letter, name]) => (letters.includes(letter) ? [[name, true]] : [])),
  );

/** As in `k7m2x9ab 12 :36b1 4 rung-3 1f mjq2k0zv`, with a tab before each name. */
export function packGame(game: SavedGame): string {
  const { id, revision, variant, line, at, opponent, seat, time, names } = game;
  const flags = Object.entries(FLAGS).flatMap(([letter, name]) => (game[name] ? letter : []));
  const letters = [seat === 'first' ? '1' : '2', variant === 'oware' ? 'w' : '', ...flags].join('');
  const fields = [id, revision, line, at, opponent, letters, time?.toString(36) ?? ''];
  return [fields.join(' '), ...names.map((name) => name.replaceAll('\t', ' '))].join('\t');
}

function unpackGame(text: string): SavedGame {
  const [fields, ...names] = text.split('\t');
  const [id, revision, line, at, opponent, letters, time] = fields.split(' ');
  return {
    id,
    revision: Number(revision),
    variant: letters.includes('w') ? 'oware' : 'kalah',
    line,
    at: Number(at),
    opponent,
    seat: letters.startsWith('1') ? 'first' : 'second',
    names,
    time: time ? parseInt(time, 36) : undefined,
    ...flagsIn(letters),
  };
}

export const packedGame = v.pipe(
  v.string(),
  v.regex(/^[\w-]+ -?\d+ \S+ \d+ \S+ [12][a-z]* [\da-z]*(\t|$)/),
  v.check((text) => isLine(text.split(' ', 3)[2] ?? '')),
  v.transform(unpackGame),
);

/** A game by links is known by the id that both friends' links carry. */
export const farGameId = (friend: string): string => `far-${friend}`;

/** The opponent in a game that is played elsewhere, and followed on the analysis board. */
export const FOLLOWED = 'followed';
