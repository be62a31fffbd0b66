import { downloadJson } from '../../browser/download';
import type { Cure } from '../../content/cures/ids';
import { THEMES, themeOf } from '../../content/puzzles';
import type { Puzzle, Theme } from '../../content/puzzles';
import { assetPath } from '../../i18n';

/** Only what has arrived is remembered, so a download that stalled is never waited for again. */
export const downloaded = new Map<string, readonly unknown[]>();

async function load<Item>(file: Theme | 'cures', signal: AbortSignal): Promise<readonly Item[]> {
  const items = downloaded.get(file) ?? (await downloadJson<Item[]>(assetPath(`/puzzles/${file}.json`), signal));
  downloaded.set(file, items);
  return items as readonly Item[];
}

/** Every puzzle of some themes, each theme's easiest level first. It rejects if a download fails or stalls. */
export async function loadThemes(themes: readonly Theme[], signal: AbortSignal): Promise<Puzzle[]> {
  return (await Promise.all(themes.map((theme) => load<Puzzle>(theme, signal)))).flat();
}

export const loadCures = (signal: AbortSignal): Promise<readonly Cure[]> => load<Cure>('cures', signal);

/** Downloads the themes that hold these. */
export const loadPuzzles = (ids: readonly string[], signal: AbortSignal): Promise<Puzzle[]> =>
  loadThemes(
    THEMES.filter((theme) => ids.some((id) => themeOf(id) === theme)),
    signal,
  );
