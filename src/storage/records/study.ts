import * as v from 'valibot';
import type { Format } from '../format';
import { laterOf } from './lists';

/** The game that `/best-turn/` is following, as its link's query. It is empty once that is over. */
export const study: Format<{ readonly query: string; readonly time: number }> = {
  name: 'best-turn',
  owner: 'learner',
  schema: v.looseObject({ query: v.optional(v.string(), ''), time: v.optional(v.number(), 0) }),
  merge: laterOf,
};
