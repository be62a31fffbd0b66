// Which puzzle comes next.
import type { Puzzle } from '../../content/puzzles/puzzle';
import { LEVELS, THEMES, placeOf, themeOf } from '../../content/puzzles/themes';
import type { Level, Theme } from '../../content/puzzles/themes';
import type { PracticeData } from '../../storage/records/practice';

/** How many puzzles each level of each theme has, so that progress shows without a download. */
export type Totals = Readonly<Record<Theme, Readonly<Record<Level, number>>>>;

export function solvedIn(solved: readonly string[], totals: Totals, theme: Theme, level: Level): number {
  return solved.filter((id) => {
    const place = placeOf(id);
    return place.level === level && place.number <= totals[theme][level] && themeOf(id) === theme;
  }).length;
}

export const isDone = ({ solved }: PracticeData, totals: Totals, theme: Theme): boolean =>
  LEVELS.every((level) => solvedIn(solved, totals, theme, level) === totals[theme][level]);

/** What follows a place in a list, round to that place again. */
const following = <Item>(items: readonly Item[], index: number): Item[] => [
  ...items.slice(index + 1),
  ...items.slice(0, index + 1),
];

/** The same theme until it has nothing left to offer, and then the next one that does. */
export function nextTheme(data: PracticeData, totals: Totals, theme: Theme, currentId: string): Theme {
  const hasMore = (other: Theme): boolean =>
    !isDone(data, totals, other) || data.missed.some(({ id }) => id !== currentId && themeOf(id) === other);
  return [theme, ...following(THEMES, THEMES.indexOf(theme))].find(hasMore) ?? theme;
}

/**
 * A missed puzzle that has waited its turn, or else the next unsolved one after `placeId`.
 * That differs from `currentId` while a missed puzzle is back, perhaps from another level.
 * Missed ones take turns with new ones, so a run of misses never walls the reader in.
 */
export function nextPuzzle(
  puzzles: readonly Puzzle[],
  data: PracticeData,
  currentId?: string,
  placeId = currentId,
): Puzzle {
  const ahead = following(
    puzzles,
    puzzles.findIndex(({ id }) => id === placeId),
  );
  const others = ahead.filter(({ id }) => id !== currentId);
  const missed = data.missed.flatMap(({ id, wait }) =>
    others.filter((other) => other.id === id).map((puzzle) => ({ puzzle, wait })),
  );
  const due = placeId === currentId ? missed.find(({ wait }) => wait === 0) : undefined;
  const fresh = others.find(
    (other) => !data.solved.includes(other.id) && !missed.some(({ puzzle }) => puzzle === other),
  );
  return due?.puzzle ?? fresh ?? missed.at(0)?.puzzle ?? ahead[0];
}
