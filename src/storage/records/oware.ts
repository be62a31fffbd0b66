import * as v from 'valibot';
import type { Format } from '../format';
import { byId, joinBy, laterOf, listOf } from './lists';

export interface SavedOware {
  readonly id: string;
  /** The game, as its link's query. */
  readonly query: string;
  readonly time: number;
}

/** Games of Oware that are not over. */
export const oware: Format<{ readonly games: readonly SavedOware[] }> = {
  name: 'oware',
  owner: 'learner',
  schema: v.looseObject({ games: listOf(v.object({ id: v.string(), query: v.string(), time: v.number() })) }),
  merge: (here, brought) => ({
    games: joinBy(here.games, brought.games, byId, laterOf),
  }),
};
