// Telling results apart, and putting them in order.
import { outcomeOfMark } from '../../content/marks';
import type { Attempt, Classroom, HandIn, Seat } from './types';

export const runKey = ({ run, set }: Pick<HandIn, 'run' | 'set'>): string => `${run} ${set}`;

export const seatKey = ({ classId, pupilId }: Partial<Seat>): string => `${classId ?? ''}/${pupilId ?? ''}`;

const WORTH = { skipped: 0, missed: 1, helped: 2, first: 3 };
const worthOf = (marks: string): number => [...marks].reduce((sum, mark) => sum + WORTH[outcomeOfMark(mark)], 0);

/** Within a run an item's worth only rises, so this tells the later of two codes. */
export const isFurther = (one: Pick<HandIn, 'marks'>, other: Pick<HandIn, 'marks'>): boolean =>
  (worthOf(one.marks) - worthOf(other.marks) || one.marks.localeCompare(other.marks)) > 0;

export const oldestFirst = (one: HandIn, other: HandIn): number =>
  one.received - other.received || runKey(one).localeCompare(runKey(other));

/** As they were received, except that a learner's earlier try goes just before any later one that came first. */
export function inOrder(attempts: readonly Attempt[]): Attempt[] {
  const laterTries = new Map<string, number>();
  const timed = [...attempts]
    .sort((one, other) => (other.try ?? 0) - (one.try ?? 0))
    .map((attempt) => {
      if (!attempt.sender) return { attempt, time: attempt.received };
      const key = `${attempt.sender} ${attempt.set}`;
      const time = Math.min(attempt.received, laterTries.get(key) ?? Infinity);
      laterTries.set(key, time);
      return { attempt, time };
    });
  return timed
    .sort(
      (one, other) =>
        one.time - other.time ||
        (one.attempt.try ?? 0) - (other.attempt.try ?? 0) ||
        oldestFirst(one.attempt, other.attempt),
    )
    .map(({ attempt }) => attempt);
}

/** The time of the latest change to what a backup holds. */
export const lastChange = ({ classes, waiting }: Pick<Classroom, 'classes' | 'waiting'>): number =>
  Math.max(0, ...classes.map(({ changed }) => changed), ...waiting.map(({ received }) => received));

/** Each change is stamped later than the one before, even if the clock has been set back. */
export const nextTime = (data: Classroom): number =>
  Math.max(Date.now(), lastChange(data) + 1, ...data.deleted.map(({ at }) => at + 1));
