// Which puzzles make a mixed round.
import { THEMES, themeOf } from '../../content/puzzles/themes';
import type { Theme } from '../../content/puzzles/themes';
import { pick, shuffled } from '../../engine/random';
import type { PracticeData } from '../../storage/records/practice';
import { exists, idsOfTheme, isDone } from './order';
import type { Totals } from './order';

const ROUND_LENGTH = 10;
/** The rest are new, so that a round is never all old trouble. */
const MOST_MISSES = 4;
const MOST_OF_A_THEME = 4;

const countIn = (ids: readonly string[], theme: Theme): number => ids.filter((id) => themeOf(id) === theme).length;

/** A theme is drawn more often for each miss in it, and less often before it is begun or once it is done. */
function ticketsOf(data: PracticeData, totals: Totals, theme: Theme): number {
  const misses = countIn(
    data.missed.map(({ id }) => id),
    theme,
  );
  const isInHand = countIn(data.solved, theme) > 0 && !isDone(data, totals, theme);
  return (isInHand ? 2 : 1) + 4 * Math.min(misses, 3);
}

/** Ten ids: the oldest misses from any theme, and then the next unsolved puzzles of themes drawn by lot. */
export function drawRound(data: PracticeData, totals: Totals, random: () => number): string[] {
  const ids = data.missed
    .map(({ id }) => id)
    .filter((id) => exists(totals, id))
    .slice(0, MOST_MISSES);
  const lots = THEMES.flatMap((theme) => Array<Theme>(ticketsOf(data, totals, theme)).fill(theme));

  while (ids.length < ROUND_LENGTH) {
    const theme = pick(
      lots.filter((each) => countIn(ids, each) < MOST_OF_A_THEME),
      random,
    );
    const free = idsOfTheme(totals, theme).filter((id) => !ids.includes(id));
    ids.push(free.find((id) => !data.solved.includes(id)) ?? pick(free, random));
  }
  return shuffled(ids, random);
}
