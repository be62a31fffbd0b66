// Gives each result that arrives to one pupil of one class, or leaves it waiting.
import { foldName, isWritten } from '../../storage/names';
import { isFurther, oldestFirst, runKey } from '../../storage/records/classes';
import type { Attempt, Classes, HandIn } from '../../storage/records/classes';
import { alsoCalled, dropWaiting, inClass, newPupil, withPupil } from './changes';
import type { Change } from './changes';
import { directoryOf, tidyName } from './names';
import type { Seat } from './names';
import type { Found } from './reading';

/** A pupil; or a class, for a new pupil in it; or nothing, to wait. */
export type Who = Partial<Seat>;

export interface Delivery extends Omit<HandIn, 'received'> {
  /** What it came with, or what a new pupil is to be called. */
  readonly name: string;
  readonly who: Who;
}

export interface Receipt extends Delivery {
  readonly outcome: 'added' | 'retake' | 'updated' | 'repeat' | 'waiting';
  /** Its name fitted nobody, and will find this pupil from now on. */
  readonly isNewAlias?: boolean;
}

interface Placed {
  readonly seat: Seat;
  readonly attempt: Attempt;
}

/** Where a run is already. */
export function placeOf({ classes }: Classes, { run, set }: Pick<HandIn, 'run' | 'set'>): Placed | undefined {
  for (const { id, attempts } of classes) {
    const attempt = attempts.find((each) => each.run === run && each.set === set);
    if (attempt) return { seat: { classId: id, pupilId: attempt.pupil }, attempt };
  }
  return undefined;
}

/** Whose a result seems to be. A name that nobody has makes a pupil in `open`, unless that class has a list. */
export function propose(data: Classes, { run, marks, sets: [set], name, seats }: Found, open?: string): Delivery {
  const hasList = data.classes.find(({ id }) => id === open)?.hasList;
  const byName = seats.length === 0 && !hasList ? { classId: open } : {};
  const who = placeOf(data, { run, set })?.seat ?? (seats.length === 1 ? seats[0] : byName);
  return { run, set, marks, name, who };
}

function give(data: Classes, handIn: HandIn, { name, who }: Delivery, changed: number, now: number): Classes {
  const { classId, pupilId } = who;
  if (classId === undefined) return { ...data, waiting: [...data.waiting, { ...handIn, name }].sort(oldestFirst) };
  const added = pupilId ? undefined : newPupil({ name: tidyName(name), surname: '' }, now);
  // A name that fitted nobody is theirs from now on.
  const isNewName =
    !added && changed === now && foldName(name) !== '' && directoryOf(data.classes).find(name).length === 0;
  return inClass(classId, ({ pupils, attempts }) => ({
    pupils: added
      ? [...pupils, added]
      : withPupil(pupils, pupilId ?? '', (pupil) => {
          // Someone known only by a picture has now signed the same run.
          if (!isWritten(pupil.name) && isWritten(name) && attempts.every((each) => each.pupil !== pupil.id))
            return { ...pupil, name, changed: now };
          return isNewName ? alsoCalled(pupil, [name], now) : pupil;
        }),
    attempts: [...attempts, { ...handIn, pupil: added?.id ?? pupilId ?? '', changed }].sort(oldestFirst),
  }))(data, now);
}

const isSameSeat = (one: Who, other: Who): boolean => one.classId === other.classId && one.pupilId === other.pupilId;

/** With no list, a pupil is there only for their results, and goes with the last one. */
const takeBack = ({ seat, attempt }: Placed, isReturning: boolean): Change =>
  inClass(seat.classId, ({ hasList, pupils, attempts }) => {
    const others = attempts.filter((each) => each !== attempt);
    const stays = isReturning || hasList || others.some(({ pupil }) => pupil === seat.pupilId);
    return { attempts: others, pupils: stays ? pupils : pupils.filter(({ id }) => id !== seat.pupilId) };
  });

function receiptFor(data: Classes, delivery: Delivery): Receipt {
  const { run, set } = delivery;
  const seat = placeOf(data, delivery)?.seat;
  if (!seat) return { ...delivery, outcome: 'waiting' };
  const attempts = data.classes.find(({ id }) => id === seat.classId)?.attempts ?? [];
  const isRetake = attempts.some((each) => each.pupil === seat.pupilId && each.set === set && each.run !== run);
  return { ...delivery, who: seat, outcome: isRetake ? 'retake' : 'added' };
}

const aliasesOf = ({ classes }: Classes, { classId, pupilId }: Who): number =>
  classes.find(({ id }) => id === classId)?.pupils.find(({ id }) => id === pupilId)?.aliases.length ?? 0;

/** A run that is known already counts once, as far as it has got. */
function deliverOne(before: Classes, delivery: Delivery, now: number): { data: Classes; receipt: Receipt } {
  const { run, set, marks, who } = delivery;
  const placed = placeOf(before, delivery);
  const known = placed?.attempt ?? before.waiting.find((each) => runKey(each) === runKey(delivery));
  const arrived = { run, set, marks, received: now };
  const isNews = !known || isFurther(arrived, known);
  const handIn = isNews ? arrived : { ...arrived, marks: known.marks, received: known.received };

  if (placed && isSameSeat(placed.seat, who)) {
    const data = give(takeBack(placed, true)(before, now), handIn, delivery, placed.attempt.changed, now);
    return { data, receipt: { ...delivery, outcome: isNews ? 'updated' : 'repeat' } };
  }
  const without = (placed ? takeBack(placed, false) : dropWaiting(runKey(delivery)))(before, now);
  const data = give(without, handIn, delivery, known ? now : 0, now);
  return {
    data,
    receipt: { ...receiptFor(data, delivery), isNewAlias: aliasesOf(data, who) > aliasesOf(before, who) },
  };
}

/** Each gets a millisecond of its own, so they keep their order. Two for new pupils of one name make one pupil. */
export function deliver(
  before: Classes,
  deliveries: readonly Delivery[],
  now: number,
): { data: Classes; receipts: Receipt[] } {
  const made = new Map<string, Who>();
  let data = before;
  const receipts = deliveries.map((delivery, place) => {
    const { classId, pupilId } = delivery.who;
    const key = classId !== undefined && !pupilId ? `${classId} ${foldName(delivery.name) || place}` : undefined;
    const done = deliverOne(data, { ...delivery, who: (key && made.get(key)) || delivery.who }, now + place);
    if (key) made.set(key, done.receipt.who);
    data = done.data;
    return done.receipt;
  });
  return { data, receipts };
}
