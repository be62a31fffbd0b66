import * as v from 'valibot';
import type { Format } from '../format';
import { listOf, union } from './lists';

/** Those that were handed out from this device, latest first, so that a typed code can be matched to one. */
export const assignments: Format<{ readonly assignments: readonly string[] }> = {
  name: 'assignments',
  owner: 'teacher',
  schema: v.looseObject({ assignments: listOf(v.string()) }),
  merge: (here, brought) => ({ assignments: union(here.assignments, brought.assignments) }),
};

/** The ids of the exercises that a teacher has made, latest first, and of the `set` that they are putting together. */
export const exercises: Format<{ readonly exercises: readonly string[]; readonly set: readonly string[] }> = {
  name: 'exercises',
  owner: 'teacher',
  schema: v.looseObject({ exercises: listOf(v.string()), set: listOf(v.string()) }),
  merge: (here, brought) => ({
    exercises: union(here.exercises, brought.exercises),
    set: here.set.length > 0 ? here.set : brought.set,
  }),
};
