import * as v from 'valibot';
import type { Format } from '../format';
import { laterOf } from './lists';

/** Where the reader last played. */
export interface LastPlace {
  /** A lesson, or the opponent of a game. */
  readonly stop: string;
  /** The lesson's step. */
  readonly step?: string;
  readonly time: number;
}

export const course: Format<{ readonly place?: LastPlace }> = {
  name: 'course',
  owner: 'learner',
  schema: v.looseObject({
    place: v.optional(v.object({ stop: v.string(), step: v.optional(v.string()), time: v.number() })),
  }),
  // Version 1 also had `games`. That field passes through until the record of games has taken it.
  migrations: [(older) => older],
  merge: (here, brought) => ({
    place: here.place && brought.place ? laterOf(here.place, brought.place) : (here.place ?? brought.place),
    games: undefined,
  }),
};
