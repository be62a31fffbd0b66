import { LEVELS, THEMES, idFor } from '../../content/puzzles/themes';

const PER_LEVEL = 30;
/** Everyone meets these first in a level, so none is ever the day's. */
const EARLIEST = 5;
/** It shares no factor with the number that are left, so each gets its day. */
const STRIDE = 7;
const DAY_MS = 86_400_000;

/** The same for everyone whose calendar shows this date. The theme changes daily, and no puzzle comes twice in years. */
export function dailyPuzzleId(date = new Date()): string {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  const visit = Math.floor(day / THEMES.length);
  return idFor(
    THEMES[day % THEMES.length],
    LEVELS[(visit + (day % THEMES.length)) % LEVELS.length],
    ((Math.floor(visit / LEVELS.length) * STRIDE + (day % THEMES.length)) % (PER_LEVEL - EARLIEST)) + EARLIEST + 1,
  );
}
