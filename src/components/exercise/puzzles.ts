import { downloadJson } from '../../browser/download';
import type { Puzzle, Theme } from '../../content/puzzles';
import { assetPath } from '../../i18n';

/** Only what has arrived is remembered, so a download that stalled is never waited for again. */
const downloaded = new Map<Theme, readonly Puzzle[]>();

async function loadTheme(theme: Theme, signal: AbortSignal): Promise<readonly Puzzle[]> {
  const puzzles = downloaded.get(theme) ?? (await downloadJson<Puzzle[]>(assetPath(`/puzzles/${theme}.json`), signal));
  downloaded.set(theme, puzzles);
  return puzzles;
}

/** Every puzzle of some themes, each theme's easiest level first. It rejects if a download fails or stalls. */
export async function loadThemes(themes: readonly Theme[], signal: AbortSignal): Promise<Puzzle[]> {
  return (await Promise.all(themes.map((theme) => loadTheme(theme, signal)))).flat();
}
