// Which puzzle comes next.
import { idFor } from '../../content/puzzles';
import { LEVELS, THEMES, placeOf, themeOf } from '../../content/puzzles/themes';
import type { Level, Theme } from '../../content/puzzles/themes';
import type { PracticeData } from '../../storage/records/practice';
import { isMissed } from './misses';

/** How many puzzles each level of each theme has, so that progress shows without a download. */
export type Totals = Readonly<Record<Theme, Readonly<Record<Level, number>>>>;

/** In order, the easiest level first. */
export const idsOfTheme = (totals: Totals, theme: Theme, levels: readonly Level[] = LEVELS): string[] =>
  levels.flatMap((level) => Array.from({ length: totals[theme][level] }, (_, at) => idFor(theme, level, at + 1)));

export function exists(totals: Totals, id: string): boolean {
  const theme = themeOf(id);
  return theme !== undefined && idsOfTheme(totals, theme).includes(id);
}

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
  ids: readonly string[],
  data: PracticeData,
  currentId?: string,
  placeId = currentId,
): string {
  const ahead = following(ids, ids.indexOf(placeId ?? ''));
  const others = ahead.filter((id) => id !== currentId);
  const missed = data.missed.filter(({ id }) => others.includes(id));
  const due = placeId === currentId ? missed.find(({ wait }) => wait === 0) : undefined;
  const fresh = others.find((id) => !data.solved.includes(id) && !isMissed(data, id));
  return due?.id ?? fresh ?? missed.at(0)?.id ?? ahead[0];
}
