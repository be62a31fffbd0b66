import * as v from 'valibot';
import type { Format } from '../format';
import { parseStored } from '../webStorage';
import { byId, joinBy, listOf, union } from './lists';

/** A puzzle that was not right at the first try. It is due once `wait` more have gone by, or on another day. */
export interface Miss {
  readonly id: string;
  readonly wait: number;
  readonly day?: string;
}

/** How far up a theme the reader stands, and the highest that they have been. */
export interface Climb {
  /** The theme. */
  readonly id: string;
  readonly step: number;
  readonly best: number;
}

export interface PracticeData {
  /** Puzzles by id, with any that this release does not know. */
  readonly solved: readonly string[];
  /** Oldest first. */
  readonly missed: readonly Miss[];
  readonly climbs: readonly Climb[];
  /** The latest days on which a round was finished, as `2027-01-31`. */
  readonly days: readonly string[];
  /** The latest turning points that have been asked. */
  readonly turns: readonly string[];
  /** A puzzle of the theme to go on with. */
  readonly last?: string;
}

export const practice: Format<PracticeData> = {
  name: 'practice',
  owner: 'learner',
  isInFirstRelease: true,
  schema: v.looseObject({
    solved: listOf(v.string()),
    missed: listOf(v.object({ id: v.string(), wait: v.number(), day: v.optional(v.string()) })),
    climbs: listOf(v.object({ id: v.string(), step: v.number(), best: v.number() })),
    days: listOf(v.string()),
    turns: listOf(v.string()),
    last: v.optional(v.string()),
  }),
  merge: (here, brought) => ({
    solved: union(here.solved, brought.solved),
    missed: joinBy(here.missed, brought.missed, byId, (one, other) => (other.wait < one.wait ? other : one)),
    climbs: joinBy(here.climbs, brought.climbs, byId, (one, other) => ({
      id: one.id,
      step: Math.max(one.step, other.step),
      best: Math.max(one.best, other.best),
    })),
    days: union(here.days, brought.days),
    turns: union(here.turns, brought.turns),
  }),
};

export const roundSchema = v.object({
  /** Random. A round gets it with its first play. */
  id: v.optional(v.string()),
  /** A theme, `mixed` or `daily`. */
  set: v.string(),
  /** A round in one theme has only the puzzles that it has reached. */
  ids: v.pipe(v.array(v.string()), v.nonEmpty()),
  at: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0),
  solved: listOf(v.string()),
  helped: listOf(v.string()),
  /** Its end has been seen. */
  isFinished: v.optional(v.boolean()),
  /** The level that the reader chose, at which the whole round stays. */
  level: v.optional(v.picklist([1, 2, 3])),
  /** The day of a daily round. */
  day: v.optional(v.string()),
  /** The reader's best step in the theme before the round. */
  from: v.optional(v.number()),
  /** Its puzzles that had been missed before, and those that had been solved. */
  secondGoes: listOf(v.string()),
  repeats: listOf(v.string()),
});
export type SavedRound = v.InferOutput<typeof roundSchema>;

const version1 = v.object({
  ids: v.array(v.string()),
  at: v.number(),
  solved: listOf(v.string()),
  slipped: listOf(v.string()),
});

/** Version 1 was one unfinished mixed round of ten, as JSON. */
function roundsOfVersion1(text: unknown): object[] {
  const parsed = v.safeParse(version1, typeof text === 'string' && parseStored(text));
  if (!parsed.success) return [];
  const { slipped, ...round } = parsed.output;
  return [{ ...round, id: round.ids.join(''), set: 'mixed', helped: slipped }];
}

const movesIn = ({ at, solved, helped, isFinished }: SavedRound): number =>
  (isFinished ? 100 : at) + solved.length + helped.length;

/** The latest first. */
export const rounds: Format<{ readonly rounds: readonly SavedRound[] }> = {
  name: 'round',
  owner: 'learner',
  schema: v.looseObject({ rounds: listOf(roundSchema) }),
  migrations: [({ round }) => ({ rounds: roundsOfVersion1(round) })],
  merge: (here, brought) => ({
    rounds: joinBy(
      here.rounds,
      brought.rounds,
      ({ id = '' }) => id,
      (one, other) => (movesIn(other) > movesIn(one) ? other : one),
    ),
  }),
};

/** How often a learner has made a mistake about a rule, and how many of those times they have since put right. */
export interface Slips {
  /** The mistake. */
  readonly id: string;
  readonly made: number;
  readonly cured: number;
}

export const mistakes: Format<{ readonly mistakes: readonly Slips[] }> = {
  name: 'mistakes',
  owner: 'learner',
  schema: v.looseObject({ mistakes: listOf(v.object({ id: v.string(), made: v.number(), cured: v.number() })) }),
  merge: (here, brought) => ({
    mistakes: joinBy(here.mistakes, brought.mistakes, byId, (one, other) => ({
      id: one.id,
      made: Math.max(one.made, other.made),
      cured: Math.max(one.cured, other.cured),
    })),
  }),
};
