import type { PracticeData } from '../../storage/records/practice';

/** Long enough to forget which pit it was, and soon enough to remember why. */
const WAIT = 3;

export const isMissed = ({ missed }: PracticeData, id: string): boolean => missed.some((entry) => entry.id === id);

const without = ({ missed }: PracticeData, id: string): PracticeData['missed'] =>
  missed.filter((entry) => entry.id !== id);

export function afterMiss(data: PracticeData, id: string): PracticeData {
  return { ...data, missed: [...without(data, id), { id, wait: WAIT }], slipped: id };
}

/** A puzzle that was put right after a miss counts as solved, and still comes back. */
export function afterSolving(data: PracticeData, id: string): PracticeData {
  const missed = data.slipped === id ? data.missed : without(data, id);
  return { ...data, solved: [...new Set([...data.solved, id])], missed };
}

/** Moving on brings every other missed puzzle nearer. A missed one that is skipped goes to the back. */
export function afterLeaving(data: PracticeData, id: string): PracticeData {
  const nearer = { ...data, missed: data.missed.map((entry) => ({ ...entry, wait: Math.max(entry.wait - 1, 0) })) };
  return { ...(isMissed(data, id) ? afterMiss(nearer, id) : nearer), slipped: undefined };
}
