import * as v from 'valibot';
import type { Format } from '../format';
import { byId, joinBy, listOf, union } from './lists';

export interface PracticeData {
  /** Puzzles by id, with any that this release does not know. */
  readonly solved: readonly string[];
  /** Oldest first. Each comes back once `wait` more puzzles have gone by. */
  readonly missed: readonly { readonly id: string; readonly wait: number }[];
  /** Where to pick up again. */
  readonly last?: string;
  /** The open puzzle, if it has been missed, so that a reload does not make the next try a first one. */
  readonly slipped?: string;
}

export const practice: Format<PracticeData> = {
  name: 'practice',
  owner: 'learner',
  isInFirstRelease: true,
  schema: v.looseObject({
    solved: listOf(v.string()),
    missed: listOf(v.object({ id: v.string(), wait: v.number() })),
    last: v.optional(v.string()),
    slipped: v.optional(v.string()),
  }),
  merge: (here, brought) => ({
    solved: union(here.solved, brought.solved),
    missed: joinBy(here.missed, brought.missed, byId, (one, other) => (other.wait < one.wait ? other : one)),
  }),
};

/** An unfinished mixed round, as JSON. It is empty between rounds. */
export const round: Format<{ readonly round: string }> = {
  name: 'round',
  owner: 'learner',
  schema: v.looseObject({ round: v.optional(v.string(), '') }),
  merge: (here, brought) => ({ round: here.round || brought.round }),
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
