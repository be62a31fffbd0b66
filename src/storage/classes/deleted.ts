// A deleted class, pupil or learner waits for 30 days before it is erased.
import { joinClasses } from './join';
import type { Change, Classroom, Deleted, DeletedClass } from './types';

export const DAYS_KEPT = 30;

export const expiryOf = ({ at }: Deleted): number => at + DAYS_KEPT * 24 * 60 * 60 * 1000;

export function withoutExpired(data: Classroom): Classroom {
  const deleted = data.deleted.filter((each) => expiryOf(each) > Date.now());
  return deleted.length < data.deleted.length ? { ...data, deleted } : data;
}

export const keepDeleted = (data: Classroom, one: Deleted): Classroom => ({ ...data, deleted: [one, ...data.deleted] });

export const erase =
  ({ at }: Deleted): Change =>
  (data) => ({ ...data, deleted: data.deleted.filter((each) => each.at !== at) });

/** A pupil whose class has gone too brings it back, with nobody else in it. */
export const bringBack =
  (one: DeletedClass): Change =>
  (data, now) => {
    if (data.deleted.every(({ at }) => at !== one.at)) return data;
    const { classes, waiting } = joinClasses(data, { classes: [one.content], waiting: [] });
    const stamped = classes.map((each) => (each.id === one.content.id ? { ...each, changed: now } : each));
    return { ...erase(one)(data, now), classes: stamped, waiting };
  };
