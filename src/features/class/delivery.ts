// Files each result that arrives under a pupil or a pair, or leaves it waiting.
import { hashOf } from '../../content/hash';
import { isFurther, oldestFirst, runKey, seatKey } from '../../storage/classes/attempts';
import { attemptsOf, seatOf } from '../../storage/classes/join';
import type { Filed } from '../../storage/classes/join';
import type { Classroom, HandIn, Seat, Waiting } from '../../storage/classes/types';
import { wordsOfName } from '../../storage/names';
import { newClass, newPupil } from './changes';
import { match, ownersOfSender, registerOf } from './matching';
import type { Arrival, Register, Who } from './matching';
import { isSigned, likeness, signedName, tidyName } from './names';

export interface Owner extends Who {
  /** What a new pupil is to be called, if not by the name that the result came with. */
  readonly name?: string;
}

export interface Delivery extends Arrival {
  /** What the teacher has said: a pupil, a pair, or nobody for now. Without it, `match` decides. */
  readonly owners?: readonly Owner[];
}

export interface Receipt extends Arrival {
  readonly outcome: 'added' | 'retake' | 'earlier' | 'updated' | 'repeat' | 'waiting';
  readonly seats: readonly Seat[];
}

/** One delivery of many results. Each step takes a millisecond of its own, which keeps their order and makes ids. */
interface Batch extends Register {
  now: number;
  readonly open?: string;
  /** The classes that have changed. */
  readonly touched: Set<string>;
  /** The seats that have lost a result. */
  readonly left: Set<string>;
}

/** Nothing, if another tab has removed that pupil. */
function seatFor(batch: Batch, { classId, pupilId, name }: Owner, arrival: Arrival): Seat[] {
  if (classId === undefined) return [];
  const one = batch.classes.find(({ id }) => id === classId) ?? newClass(classId);
  if (pupilId) return one.pupils.some(({ id }) => id === pupilId) ? [{ classId, pupilId }] : [];
  const pupil = newPupil({ name: tidyName(name ?? arrival.name), surname: '' }, batch.now++);
  batch.classes = [...batch.classes.filter((each) => each !== one), { ...one, pupils: [...one.pupils, pupil] }];
  batch.directory.add(classId, pupil);
  return [{ classId, pupilId: pupil.id }];
}

function file(batch: Batch, handIn: HandIn, seats: readonly Seat[], copies: readonly Filed[], changed: number): void {
  const filed = seats.map(({ classId, pupilId }, at): Filed => ({
    ...handIn,
    classId,
    pupil: pupilId,
    changed,
    isPartner: at > 0 || undefined,
  }));
  for (const copy of copies) batch.left.add(seatKey(seatOf(copy)));
  for (const { classId } of [...copies, ...filed]) batch.touched.add(classId);
  batch.filed = copies.length > 0 ? batch.filed.filter((each) => !copies.includes(each)) : batch.filed;
  batch.filed.push(...filed);
}

function outcomeOf({ filed }: Batch, { run, set, sender, try: count = 0 }: Arrival, seat: Seat): Receipt['outcome'] {
  const others = filed.filter(
    (each) => each.pupil === seat.pupilId && each.classId === seat.classId && each.set === set && each.run !== run,
  );
  if (others.some((each) => each.sender === sender && (each.try ?? 0) > count)) return 'earlier';
  return others.length > 0 ? 'retake' : 'added';
}

/** What the classes have of one run already. */
interface Earlier {
  readonly copies: readonly Filed[];
  readonly held?: Waiting;
}

const isKnown = ({ copies, held }: Earlier): boolean => copies.length > 0 || held !== undefined;

/** A run that is known already counts once, as far as it has got. A bare code takes away nothing that its link said. */
function latestOf(batch: Batch, given: Arrival, { copies, held }: Earlier): { result: Waiting; isNews: boolean } {
  const known = copies.at(0) ?? held;
  const signed = [given, copies.at(0), held].find((each) => isSigned(each?.sender)) ?? (given.sender ? given : known);
  const isNews = !known || isFurther(given, known);
  const { marks, received } = isNews ? { marks: given.marks, received: batch.now++ } : known;
  const { name, context } = given.name || !held ? given : held;
  const { run, set } = given;
  return { result: { run, set, marks, received, sender: signed?.sender, try: signed?.try, name, context }, isNews };
}

const handInOf = ({ run, set, marks, received, sender, try: count }: Waiting): HandIn => ({
  run,
  set,
  marks,
  received,
  sender,
  try: count,
});

/** With no owner that is there, it waits. `changed` is 0 unless the teacher has named the owners. */
function place(batch: Batch, result: Waiting, owners: readonly Owner[], earlier: Earlier, changed = 0): Receipt {
  const found = owners.flatMap((owner) => seatFor(batch, owner, result));
  const seats = [...new Map(found.map((seat) => [seatKey(seat), seat])).values()];
  file(batch, handInOf(result), seats, earlier.copies, changed);
  batch.waiting = [...batch.waiting.filter((each) => each !== earlier.held), ...(seats.length > 0 ? [] : [result])];
  return { ...result, seats, outcome: seats.length > 0 ? outcomeOf(batch, result, seats[0]) : 'waiting' };
}

function earlierOf(batch: Batch, { run, set }: Arrival): Earlier {
  const isThisRun = (each: HandIn): boolean => each.run === run && each.set === set;
  return { copies: batch.filed.filter(isThisRun), held: batch.waiting.find(isThisRun) };
}

/** The run has come under another child's name before. A fuller name for the same pupil is not another's. */
function isTakenOver(batch: Batch, given: Arrival): boolean {
  const { copies, held } = earlierOf(batch, given);
  const { sender } = copies.at(0) ?? held ?? {};
  if (!isSigned(sender) || !isSigned(given.sender) || sender === given.sender) return false;
  if (copies.length === 0) return likeness(wordsOfName(signedName(sender)), wordsOfName(given.name)) === 0;
  const named = batch.directory.named(given.name).map(seatKey);
  return !copies.some((copy) => named.includes(seatKey(seatOf(copy))));
}

function deliverOne(batch: Batch, { owners, ...arrival }: Delivery): Receipt {
  // The next child on a tablet may go on with a run and sign its card. That is a result of its own, for the teacher to place.
  const branch = { ...arrival, run: `${arrival.run}-${hashOf(arrival.sender ?? '').toString(36)}` };
  const isBranch = isSigned(arrival.sender) && (isKnown(earlierOf(batch, branch)) || isTakenOver(batch, arrival));
  const given = isBranch ? branch : arrival;
  const earlier = earlierOf(batch, given);
  const { result, isNews } = latestOf(batch, given, earlier);
  if (owners) return place(batch, result, owners, earlier, batch.now++);
  if (earlier.copies.length === 0) {
    // What has been left waiting is not placed by its name just because it comes again.
    const staysHeld = earlier.held?.name === result.name && ownersOfSender(batch, result.sender).length === 0;
    return place(batch, result, isBranch || staysHeld ? [] : match(batch, result, batch.open), earlier);
  }
  for (const copy of earlier.copies) {
    Object.assign(copy, handInOf(result));
    batch.touched.add(copy.classId);
  }
  return { ...result, outcome: isNews ? 'updated' : 'repeat', seats: earlier.copies.map(seatOf) };
}

/** Once the teacher has said who a learner is, their other results need not wait. */
function deliverWaiting(batch: Batch, { sender, seats }: Receipt): Receipt[] {
  const own = seats.length > 0 && isSigned(sender) ? batch.waiting.filter((each) => each.sender === sender) : [];
  return own.map((each) => deliverOne(batch, each)).filter(({ outcome }) => outcome !== 'waiting');
}

/** Each delivery's receipt is at its own place, and those of results that had been waiting follow. */
export function deliver(
  before: Classroom,
  deliveries: readonly Delivery[],
  now: number,
  open?: string,
): { data: Classroom; receipts: Receipt[] } {
  const batch: Batch = { ...registerOf(before), now, open, touched: new Set(), left: new Set() };
  const own = deliveries.map((delivery) => deliverOne(batch, delivery));
  const others = own.flatMap((receipt, at) => (deliveries[at].owners ? deliverWaiting(batch, receipt) : []));
  const receipts = own.map((one) => others.find((each) => runKey(each) === runKey(one)) ?? one);
  receipts.push(...others.filter((each) => !receipts.includes(each)));

  const classes = batch.classes.map((one) => {
    if (!batch.touched.has(one.id)) return one;
    const attempts = attemptsOf(one.id, batch.filed);
    // With no list, a pupil is there only for their results, and goes with the last one.
    const stays = (pupilId: string): boolean =>
      one.hasList ||
      !batch.left.has(seatKey({ classId: one.id, pupilId })) ||
      attempts.some(({ pupil }) => pupil === pupilId);
    return { ...one, attempts, pupils: one.pupils.filter(({ id }) => stays(id)), changed: batch.now };
  });
  return { data: { ...before, classes, waiting: [...batch.waiting].sort(oldestFirst) }, receipts };
}
