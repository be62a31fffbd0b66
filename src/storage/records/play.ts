import * as v from 'valibot';
import { LADDER } from '../../engine/ladder';
import type { Rung } from '../../engine/ladder';
import type { Format } from '../format';
import { joinBy, listOf } from './lists';

interface PlaySettings {
  readonly hasCoach: boolean;
  /** Of the last two people to start a game. They are offered for the next. */
  readonly names: readonly string[];
  readonly isFaceToFace?: boolean;
}

export const play: Format<PlaySettings> = {
  name: 'play',
  owner: 'learner',
  isInFirstRelease: true,
  schema: v.looseObject({
    hasCoach: v.optional(v.boolean(), true),
    names: listOf(v.string()),
    isFaceToFace: v.optional(v.boolean()),
  }),
  merge: (here, brought) => ({ names: here.names.length > 0 ? here.names : brought.names }),
};

export type GameResult = 'won' | 'tied' | 'lost';
export type Tally = Readonly<Record<GameResult, number>> & { readonly rung: string };

export interface LadderData {
  /** Where the reader left off. */
  readonly rung: Rung;
  readonly tallies: readonly Tally[];
}

const count = v.optional(v.number(), 0);

/** Not the sum: a backup usually holds games that are counted here already. */
const higherTally = (one: Tally, other: Tally): Tally => ({
  rung: one.rung,
  won: Math.max(one.won, other.won),
  tied: Math.max(one.tied, other.tied),
  lost: Math.max(one.lost, other.lost),
});

export const ladder: Format<LadderData> = {
  name: 'ladder',
  owner: 'learner',
  schema: v.looseObject({
    rung: v.optional(v.picklist(LADDER), LADDER[0]),
    tallies: listOf(v.object({ rung: v.string(), won: count, tied: count, lost: count })),
  }),
  merge: (here, brought) => ({
    rung: LADDER[Math.max(LADDER.indexOf(here.rung), LADDER.indexOf(brought.rung))],
    tallies: joinBy(here.tallies, brought.tallies, ({ rung }) => rung, higherTally),
  }),
};
