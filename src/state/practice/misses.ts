// What a first try at a puzzle changes in the reader's record.
import { placeOf, themeOf } from '../../content/puzzles/themes';
import type { PracticeData } from '../../storage/records/practice';
import { climbOf, climbed } from './climb';
import { dayOf } from './days';

/** Long enough to forget which pit it was, and soon enough to remember why. */
const WAIT = 4;
const MOST_TURNS = 30;

export const isMissed = ({ missed }: PracticeData, id: string): boolean => missed.some((miss) => miss.id === id);

/** Oldest first. */
export const dueMisses = ({ missed }: PracticeData): string[] =>
  missed.filter(({ wait, day }) => wait === 0 || day !== dayOf()).map(({ id }) => id);

export const afterSolving = (data: PracticeData, id: string): PracticeData =>
  themeOf(id) ? { ...data, solved: [...new Set([...data.solved, id])] } : data;

/** A hint and a skip are misses too. A puzzle that is put right after a miss still comes back. */
export function afterFirstTry(data: PracticeData, id: string, isRight: boolean): PracticeData {
  const theme = themeOf(id);
  if (!theme) return { ...data, turns: [id, ...data.turns].slice(0, MOST_TURNS) };
  const others = data.missed
    .filter((miss) => miss.id !== id)
    .map((miss) => ({ ...miss, wait: Math.max(miss.wait - 1, 0) }));
  const climb = climbed(climbOf(data, theme), placeOf(id).level, isRight);
  return {
    ...data,
    missed: isRight ? others : [...others, { id, wait: WAIT, day: dayOf() }],
    climbs: [climb, ...data.climbs.filter((each) => each.id !== theme)],
  };
}
