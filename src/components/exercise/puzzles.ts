import { downloadJson } from '../../browser/download';
import type { Cure } from '../../content/cures/ids';
import { THEMES, themeOf } from '../../content/puzzles';
import type { Puzzle, Theme, ThemePuzzle } from '../../content/puzzles';
import { twinKindOf } from '../../content/twins/ids';
import type { Twin } from '../../content/twins/ids';
import { assetPath } from '../../i18n';

/** Only what has arrived is remembered, so a download that stalled is never waited for again. */
export const downloaded = new Map<string, readonly unknown[]>();

async function load<Item>(file: Theme | 'cures' | 'twins', signal: AbortSignal): Promise<readonly Item[]> {
  const items = downloaded.get(file) ?? (await downloadJson<Item[]>(assetPath(`/puzzles/${file}.json`), signal));
  downloaded.set(file, items);
  return items as readonly Item[];
}

/** Every puzzle of some themes, each theme's easiest level first. It rejects if a download fails or stalls. */
export async function loadThemes(themes: readonly Theme[], signal: AbortSignal): Promise<ThemePuzzle[]> {
  return (await Promise.all(themes.map((theme) => load<ThemePuzzle>(theme, signal)))).flat();
}

export const loadCures = (signal: AbortSignal): Promise<readonly Cure[]> => load<Cure>('cures', signal);

/** Downloads the files that hold these. */
export async function loadPuzzles(ids: readonly string[], signal: AbortSignal): Promise<Puzzle[]> {
  const themes = THEMES.filter((theme) => ids.some((id) => themeOf(id) === theme));
  const twins = ids.some(twinKindOf) ? load<Twin>('twins', signal) : [];
  return (await Promise.all([loadThemes(themes, signal), twins])).flat();
}
