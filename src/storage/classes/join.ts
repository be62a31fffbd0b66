// Makes one of two copies of the classes: at a restore, at the migration, and when something deleted comes back.
import { byId, joinBy, union } from '../records/lists';
import { inOrder, isFurther, oldestFirst, runKey, seatKey } from './attempts';
import type { Attempt, Class, Classes, HandIn, Pupil, Seat, Waiting } from './types';

/** An attempt, with the class that it is in. */
export interface Filed extends Attempt {
  readonly classId: string;
}

export const seatOf = ({ classId, pupil }: Filed): Seat => ({ classId, pupilId: pupil });

export const filedIn = (classes: readonly Class[]): Filed[] =>
  classes.flatMap(({ id, attempts }) => attempts.map((attempt) => ({ ...attempt, classId: id })));

export const attemptsOf = (id: string, filed: readonly Filed[]): Attempt[] =>
  inOrder(filed.flatMap(({ classId, ...attempt }) => (classId === id ? attempt : [])));

function furthest<One extends HandIn>(one: One, other: One): One {
  if (one.marks === other.marks) return one.received <= other.received ? one : other;
  return isFurther(one, other) ? one : other;
}

/** The one that was changed last. A tie goes by `textOf`, so that the order of two backups does not decide. */
function later<One extends { readonly changed: number }>(one: One, other: One, textOf: (one: One) => string): One {
  return (one.changed - other.changed || textOf(one).localeCompare(textOf(other))) >= 0 ? one : other;
}

function joinPupils(one: Pupil, other: Pupil): Pupil {
  const formerSeats = union(one.formerSeats ?? [], other.formerSeats ?? []).sort();
  return { ...later(one, other, ({ name }) => name), ...(formerSeats.length > 0 && { formerSeats }) };
}

const joinLists = (one: Class, other: Class): Class => ({
  ...later(one, other, ({ name }) => name),
  hasList: one.hasList || other.hasList,
  pupils: joinBy(one.pupils, other.pupils, byId, joinPupils),
  attempts: [...one.attempts, ...other.attempts],
});

const seatedIn = (classes: readonly Class[]): (Pupil & { seat: Seat })[] =>
  classes.flatMap(({ id, pupils }) => pupils.map((pupil) => ({ ...pupil, seat: { classId: id, pupilId: pupil.id } })));

/** For each seat that a pupil has had, the one that they were in last. */
function presentSeats(classes: readonly Class[]): Map<string, Seat> {
  const present = new Map<string, Seat>();
  const latestFirst = seatedIn(classes).sort(
    (one, other) => other.changed - one.changed || seatKey(one.seat).localeCompare(seatKey(other.seat)),
  );
  for (const { seat, formerSeats = [] } of latestFirst) {
    const keys = [seatKey(seat), ...formerSeats];
    const own = keys.map((key) => present.get(key)).find(Boolean) ?? seat;
    for (const key of keys) if (!present.has(key)) present.set(key, own);
  }
  return present;
}

/** Of the copies of one run, those that are where the teacher last put it, with the best marks of any. */
function settle(copies: readonly Filed[]): Filed[] {
  const last = Math.max(...copies.map(({ changed }) => changed));
  const { marks, received } = copies.reduce(furthest);
  const signed = copies.find(({ sender }) => sender);
  const inPlace = joinBy(
    copies.filter(({ changed }) => changed === last),
    [],
    ({ classId, isPartner }) => `${classId} ${Boolean(isPartner)}`,
    (one, other) => later(one, other, ({ pupil }) => pupil),
  );
  return joinBy(
    inPlace,
    [],
    (each) => seatKey(seatOf(each)),
    (one, other) => (one.isPartner ? other : one),
  ).map((each) => ({ ...(signed && { sender: signed.sender, try: signed.try }), ...each, marks, received }));
}

export function joinClasses(here: Classes, brought: Classes): Classes {
  const all = joinBy(here.classes, brought.classes, byId, joinLists);
  const present = presentSeats(all);
  const copies = new Map<string, Filed[]>();
  for (const attempt of filedIn(all)) {
    const { classId, pupilId } = present.get(seatKey(seatOf(attempt))) ?? seatOf(attempt);
    copies.set(runKey(attempt), [...(copies.get(runKey(attempt)) ?? []), { ...attempt, classId, pupil: pupilId }]);
  }
  const filed = [...copies.values()].flatMap(settle);

  const [hadResults, hasResults] = [filedIn(all), filed].map((each) => new Set(each.map(seatOf).map(seatKey)));
  const sides = [here, brought].map(({ classes }) => new Set(seatedIn(classes).map(({ seat }) => seatKey(seat))));
  const isInBoth = (id: string): boolean => [here, brought].every(({ classes }) => classes.map(byId).includes(id));
  function stays(seat: Seat): boolean {
    const key = seatKey(seat);
    // One side no longer has this pupil, and has given every result of theirs to someone else.
    const isReplaced =
      hadResults.has(key) && !hasResults.has(key) && isInBoth(seat.classId) && sides.some((seats) => !seats.has(key));
    return !isReplaced && seatKey(present.get(key) ?? seat) === key;
  }
  const classes = all.map((one) => ({
    ...one,
    pupils: one.pupils.filter(({ id }) => stays({ classId: one.id, pupilId: id })),
    attempts: attemptsOf(one.id, filed),
  }));

  const isPlaced = (one: Waiting): boolean => copies.get(runKey(one))?.some((each) => !isFurther(one, each)) ?? false;
  const waiting = joinBy(here.waiting, brought.waiting, runKey, furthest).filter((one) => !isPlaced(one));
  return { classes: classes.sort((one, other) => one.id.localeCompare(other.id)), waiting: waiting.sort(oldestFirst) };
}
