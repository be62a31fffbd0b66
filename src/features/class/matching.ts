// Whose a result is, when the teacher has not said. In any doubt it is nobody's, and waits.
import { runKey, seatKey } from '../../storage/classes/attempts';
import { filedIn, seatOf } from '../../storage/classes/join';
import type { Filed } from '../../storage/classes/join';
import type { Class, Classroom, Seat, Waiting } from '../../storage/classes/types';
import { isWritten } from '../../storage/names';
import { directoryOf } from './names';
import type { Directory } from './names';

/** A result as it comes in. */
export type Arrival = Omit<Waiting, 'received'>;

/** A pupil; or a class, for a new pupil in it; or nothing, to wait. */
export type Who = Partial<Seat>;

/** The classes, laid out for looking things up. A delivery changes it as it goes. */
export interface Register {
  classes: readonly Class[];
  filed: Filed[];
  waiting: readonly Waiting[];
  readonly directory: Directory;
  /** Whether a result may be that of a pupil who was removed. It must not pass to their namesake. */
  readonly fitsRemoved: (arrival: Arrival) => boolean;
}

export function registerOf({ classes, waiting, deleted }: Classroom): Register {
  const removed = deleted.flatMap((each) => (each.kind === 'pupil' ? each.content : []));
  const [names, results] = [directoryOf(removed), filedIn(removed)];
  return {
    classes,
    waiting,
    filed: filedIn(classes),
    directory: directoryOf(classes),
    fitsRemoved: ({ name, sender }) =>
      names.named(name).length > 0 || results.some((each) => sender && each.sender === sender),
  };
}

const resultsAt = ({ filed }: Register, { classId, pupilId }: Seat): Filed[] =>
  filed.filter((each) => each.pupil === pupilId && each.classId === classId);

/** Where this learner's results go: to the pupil or pair whom the teacher named last, or else to whoever has them. */
export function seatsOfSender({ filed }: Register, sender?: string): Seat[] {
  const own = sender ? filed.filter((each) => each.sender === sender) : [];
  const [last] = [...own].sort((one, other) => other.changed - one.changed);
  return own.filter((each) => runKey(each) === runKey(last)).map(seatOf);
}

function forKnown(register: Register, arrival: Arrival, known: readonly Seat[]): readonly Seat[] {
  const { name, set, sender } = arrival;
  // Someone who signs their own name may have worked alone this time.
  const named = register.directory.named(name).map(seatKey);
  const signed = known.filter((seat) => named.includes(seatKey(seat)));
  const seats = signed.length === 1 ? signed : known;
  const wouldReplace = (seat: Seat): boolean => {
    const there = resultsAt(register, seat).filter((each) => each.set === set);
    return there.length > 0 && there.every((each) => each.sender !== sender);
  };
  // Two tablets that were set up from one backup have the same `by`.
  const isTryTaken = register.filed.some(
    (each) => each.sender === sender && each.set === set && each.try === arrival.try,
  );
  return isTryTaken || seats.some(wouldReplace) ? [] : seats;
}

function forNew(register: Register, arrival: Arrival, open?: string): readonly Who[] {
  const { name, set, sender } = arrival;
  const hasList = (id?: string): boolean => register.classes.some((one) => one.id === id && one.hasList);
  const isGrowing = open !== undefined && !hasList(open);
  const [seat, another] = register.directory.named(name);
  if (!seat) return isGrowing ? [{ classId: open }] : [];
  if (another || register.fitsRemoved(arrival) || (isGrowing && seat.classId !== open)) return [];
  const results = resultsAt(register, seat);
  // Only a list can say that the class has just one pupil of this name.
  const mayBeNamesake = sender !== undefined && !hasList(seat.classId) && results.some((each) => each.sender);
  return mayBeNamesake || results.some((each) => each.set === set) ? [] : [seat];
}

/** One pupil, a pair or nobody. A name that no pupil has makes one in the `open` class, unless that has a list. */
export function match(register: Register, arrival: Arrival, open?: string): readonly Who[] {
  if (!isWritten(arrival.name)) return [];
  const known = seatsOfSender(register, arrival.sender);
  return known.length > 0 ? forKnown(register, arrival, known) : forNew(register, arrival, open);
}
