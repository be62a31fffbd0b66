// The puzzles by their ids alone.
import { LEVELS, idFor, placeOf, themeOf } from '../../content/puzzles/themes';
import type { Catalog } from '../../content/puzzles';
import type { Level, Theme } from '../../content/puzzles/themes';

/** In order, the easiest level first. */
export const idsOfTheme = ({ totals }: Catalog, theme: Theme, levels: readonly Level[] = LEVELS): string[] =>
  levels.flatMap((level) => Array.from({ length: totals[theme][level] }, (_, at) => idFor(theme, level, at + 1)));

export function exists(catalog: Catalog, id: string): boolean {
  const theme = themeOf(id);
  return theme !== undefined && idsOfTheme(catalog, theme).includes(id);
}

export const countAt = (ids: readonly string[], theme: Theme, level: Level): number =>
  ids.filter((id) => placeOf(id).level === level && themeOf(id) === theme).length;
