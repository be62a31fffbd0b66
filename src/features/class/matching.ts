// Whose a result is, when the teacher has not said. In any doubt it is nobody's, and waits.
import { runKey, seatKey } from '../../storage/classes/attempts';
import { filedIn, seatOf } from '../../storage/classes/join';
import type { Filed } from '../../storage/classes/join';
import type { Class, Classroom, DeletedClass, Pupil, Seat, Waiting } from '../../storage/classes/types';
import { isWritten } from '../../storage/names';
import { directoryOf, nameKey } from './names';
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
  readonly deleted: readonly (DeletedClass & { readonly directory: Directory })[];
}

export function registerOf({ classes, waiting, deleted }: Classroom): Register {
  return {
    classes,
    waiting,
    filed: filedIn(classes),
    directory: directoryOf(classes),
    deleted: deleted.flatMap((each) =>
      each.kind === 'learner' ? [] : { ...each, directory: directoryOf([each.content]) },
    ),
  };
}

const resultsAt = ({ filed }: Register, { classId, pupilId }: Seat): Filed[] =>
  filed.filter((each) => each.pupil === pupilId && each.classId === classId);

/** The owners of each of a learner's results, starting with the one that the teacher placed last. */
export function ownersOfSender({ filed }: Register, sender?: string): Seat[][] {
  const own = sender ? filed.filter((each) => each.sender === sender) : [];
  const byRun = new Map<string, Seat[]>();
  for (const each of own.sort((one, other) => other.changed - one.changed)) {
    // One run in two classes is no pair.
    const key = own.some((copy) => copy.isPartner && runKey(copy) === runKey(each))
      ? runKey(each)
      : `${runKey(each)} ${each.classId}`;
    byRun.set(key, [...(byRun.get(key) ?? []), seatOf(each)]);
  }
  return [...byRun.values()];
}

function forKnown(register: Register, arrival: Arrival, [known, ...others]: readonly Seat[][]): readonly Seat[] {
  const { name, set, sender } = arrival;
  // The teacher has split this name's results between pupils, so more than one child uses it.
  if (!known.some((seat) => others.every((seats) => seats.map(seatKey).includes(seatKey(seat))))) return [];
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

/** The deleted pupils whom a result may belong to. It must not pass to their namesake. */
const deletedFitting = ({ deleted }: Register, { name, sender }: Arrival): { pupil: Pupil; from: DeletedClass }[] =>
  deleted.flatMap((from) => {
    const signed = from.content.attempts.filter((each) => sender && each.sender === sender).map(({ pupil }) => pupil);
    const ids = [...signed, ...from.directory.named(name).map(({ pupilId }) => pupilId)];
    return from.content.pupils.filter(({ id }) => ids.includes(id)).map((pupil) => ({ pupil, from }));
  });

/** The teacher has listed the same name again since. */
function isRelistedAt({ classes }: Register, { classId, pupilId }: Seat, { name }: Pupil, since: number): boolean {
  const pupil = classes.find(({ id }) => id === classId)?.pupils.find(({ id }) => id === pupilId);
  return pupil !== undefined && !pupil.formerSeats && pupil.changed > since && nameKey(pupil.name) === nameKey(name);
}

function forNew(register: Register, arrival: Arrival, open?: string): readonly Who[] {
  const { name, set, sender } = arrival;
  const hasList = (id?: string): boolean => register.classes.some((one) => one.id === id && one.hasList);
  const isGrowing = open !== undefined && !hasList(open);
  const [seat, another] = register.directory.named(name);
  const gone = deletedFitting(register, arrival);
  if (!seat) return isGrowing && gone.every(({ from }) => from.kind === 'class') ? [{ classId: open }] : [];
  const mayBeGone = gone.some(({ pupil, from }) => !isRelistedAt(register, seat, pupil, from.at));
  if (another || mayBeGone || (isGrowing && seat.classId !== open)) return [];
  const results = resultsAt(register, seat);
  // Only a list can say that the class has just one pupil of this name.
  const mayBeNamesake = sender !== undefined && !hasList(seat.classId) && results.some((each) => each.sender);
  return mayBeNamesake || results.some((each) => each.set === set) ? [] : [seat];
}

/** One pupil, a pair or nobody. A name that no pupil has makes one in the `open` class, unless that has a list. */
export function match(register: Register, arrival: Arrival, open?: string): readonly Who[] {
  if (!isWritten(arrival.name)) return [];
  const known = ownersOfSender(register, arrival.sender);
  return known.length > 0 ? forKnown(register, arrival, known) : forNew(register, arrival, open);
}
