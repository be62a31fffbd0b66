// How hard a theme's puzzles are for the reader. A right answer is one step up and a miss is three down, so a reader
// settles where about three in four are right.
import { LEVELS, THEMES } from '../../content/puzzles/themes';
import type { Level, Theme } from '../../content/puzzles/themes';
import type { Climb, PracticeData } from '../../storage/records/practice';
import { countAt } from './catalog';

const STEPS_A_LEVEL = 3;
const STEPS_A_MISS = 3;
/** The last level is twice as long as the others, and its top is mastery. */
export const TOP_STEP = 12;

export const levelAt = (step: number): Level => LEVELS.findLast((level) => step >= footOf(level)) ?? 1;
const footOf = (level: number): number => (level - 1) * STEPS_A_LEVEL;
const topOf = (level: number): number => (level === LEVELS.length ? TOP_STEP : footOf(level + 1));

/** Progress from before there were steps. A stray harder puzzle, such as a day's, does not set the level. */
function stepFromSolved({ solved, missed }: PracticeData, theme: Theme): number {
  const right = solved.filter((id) => missed.every((miss) => miss.id !== id));
  const steps = LEVELS.map((level) => {
    const count = countAt(right, theme, level);
    return level === 1 || count >= STEPS_A_LEVEL ? Math.min(footOf(level) + count, topOf(level)) : 0;
  });
  return Math.max(...steps);
}

export function climbOf(data: PracticeData, theme: Theme): Climb {
  const saved = data.climbs.find(({ id }) => id === theme);
  const step = saved?.step ?? stepFromSolved(data, theme);
  return saved ?? { id: theme, step, best: step };
}

export const levelIn = (data: PracticeData, theme: Theme): Level => levelAt(climbOf(data, theme).step);

export const isMastered = (data: PracticeData, theme: Theme): boolean => climbOf(data, theme).best >= TOP_STEP;

/** An easier puzzle than the reader's own lifts nobody, and a harder one drops nobody. */
export function climbed({ id, step, best }: Climb, level: number, isRight: boolean): Climb {
  const up = Math.max(step, Math.min(step + 1, topOf(level)));
  const down = level > levelAt(step) ? step : Math.max(step - STEPS_A_MISS, 0);
  const next = isRight ? up : down;
  return { id, step: next, best: Math.max(best, next) };
}

/** Captures first, and then the themes that grow out of them. */
export const PATH: readonly Theme[] = [
  ...new Set<Theme>(['capture', 'near-miss', 'biggest', 'combination', 'defend', ...THEMES]),
];

/** The same theme until it is mastered, and then the next one that is not. Nothing, once all are. */
export function themeAfter(data: PracticeData, theme: Theme): Theme | undefined {
  const at = PATH.indexOf(theme);
  return [...PATH.slice(at), ...PATH.slice(0, at)].find((each) => !isMastered(data, each));
}
