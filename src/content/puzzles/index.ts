import { assetPath } from '../../i18n';
import type { Puzzle } from './puzzle';
import { themeOf, tidyId } from './themes';
import type { Theme } from './themes';

export type { Puzzle } from './puzzle';
export * from './themes';

const downloads = new Map<Theme, Promise<readonly Puzzle[]>>();

async function download(theme: Theme): Promise<readonly Puzzle[]> {
  try {
    const response = await fetch(assetPath(`/puzzles/${theme}.json`));
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return await response.json();
  } catch (error) {
    downloads.delete(theme);
    throw error;
  }
}

/** A theme's puzzles, easiest level first. In the browser it rejects if the download fails, and can be asked again. */
export async function loadTheme(theme: Theme): Promise<readonly Puzzle[]> {
  if (import.meta.env.SSR) return (await import('./stock')).puzzlesOf(theme);
  const puzzles = downloads.get(theme) ?? download(theme);
  downloads.set(theme, puzzles);
  return puzzles;
}

/** The puzzle with this id, in any letter case, or nothing. It rejects when `loadTheme` does. */
export async function findPuzzle(id: string): Promise<Puzzle | undefined> {
  const theme = themeOf(id);
  return theme && (await loadTheme(theme)).find((puzzle) => puzzle.id === tidyId(id));
}
