import * as v from 'valibot';
import type { Format } from '../format';
import { byId, joinBy, laterOf, listOf } from './lists';

/** Where the reader last did something. */
export interface LastPlace {
  /** A lesson, or the opponent of a game. */
  readonly stop: string;
  /** The lesson's step. */
  readonly step?: string;
  readonly time: number;
}

/** A race or the first game, by its step. It has no moves once it is over. */
interface LessonGame {
  readonly id: string;
  readonly moves: string;
  readonly time: number;
}

interface Course {
  readonly place?: LastPlace;
  readonly games: readonly LessonGame[];
}

export const course: Format<Course> = {
  name: 'course',
  owner: 'learner',
  schema: v.looseObject({
    place: v.optional(v.object({ stop: v.string(), step: v.optional(v.string()), time: v.number() })),
    games: listOf(v.object({ id: v.string(), moves: v.string(), time: v.number() })),
  }),
  merge: (here, brought) => ({
    place: here.place && brought.place ? laterOf(here.place, brought.place) : (here.place ?? brought.place),
    games: joinBy(here.games, brought.games, byId, laterOf),
  }),
};
