import { THEMES, placeOf } from '../../content/puzzles/themes';
import { idsOfTheme } from './catalog';
import type { Catalog } from '../../content/puzzles';
import { dayOf } from './days';

/** Everyone meets these first in a level, so none is ever the day's. */
const EARLIEST = 5;
/** A prime that is larger than any theme, so that each puzzle gets its day. */
const STRIDE = 103;
const DAY_MS = 86_400_000;

/** Avalanche has other rules, which a reader may not have met. */
export const USUAL_THEMES = THEMES.filter((theme) => theme !== 'avalanche');

/** The same for everyone whose calendar shows this date. The theme changes daily. */
export function dailyPuzzleId(catalog: Catalog, date = new Date()): string {
  const day = Date.parse(dayOf(date)) / DAY_MS;
  const ids = idsOfTheme(catalog, USUAL_THEMES[day % USUAL_THEMES.length]).filter(
    (id) => placeOf(id).number > EARLIEST && !catalog.narrow.includes(id),
  );
  return ids[(Math.floor(day / USUAL_THEMES.length) * STRIDE) % ids.length];
}
