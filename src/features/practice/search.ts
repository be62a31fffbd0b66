import type { Puzzle } from '../../content/puzzles/puzzle';
import { FIRST_PUZZLE, themeOf, tidyId } from '../../content/puzzles/themes';
import type { Theme } from '../../content/puzzles/themes';
import type { NotationError } from '../../engine/core';
import { excerpt } from '../../engine/notation/text';
import type { PracticeData } from '../../storage/records/practice';
import { dailyPuzzleId } from './daily';
import { parsePracticeLink } from './link';
import { nextPuzzle, nextTheme } from './order';
import type { Totals } from './order';

export type Refusal = NotationError | { readonly code: 'unknown-puzzle'; readonly text: string };

/** The theme to download, and how to choose from it. */
export interface Search {
  readonly theme: Theme;
  readonly choose: (puzzles: readonly Puzzle[]) => Puzzle | Refusal;
}

export function searchAfter(id: string, data: PracticeData, totals: Totals, placeId = id): Search {
  const theme = nextTheme(data, totals, themeOf(id) ?? 'capture', id);
  return { theme, choose: (puzzles) => nextPuzzle(puzzles, data, id, placeId) };
}

/** A link that names nothing picks up where the reader left off. */
export function searchFor(query: string, data: PracticeData, totals: Totals): Search | Refusal {
  const link = parsePracticeLink(query);
  if (!link.ok) return link.error;
  const { mode, theme, level, puzzle = mode === 'daily' ? dailyPuzzleId() : undefined } = link.value;

  if (puzzle) {
    const unknown: Refusal = { code: 'unknown-puzzle', text: excerpt(puzzle) };
    const home = themeOf(puzzle);
    return home ? { theme: home, choose: (all) => all.find(({ id }) => id === tidyId(puzzle)) ?? unknown } : unknown;
  }
  if (theme || level) {
    const isAsked = (candidate: Puzzle): boolean => !level || candidate.level === level;
    return { theme: theme ?? 'capture', choose: (all) => nextPuzzle(all.filter(isAsked), data) };
  }

  const last = data.last ?? FIRST_PUZZLE;
  if (data.solved.includes(last)) return searchAfter(last, data, totals);
  return {
    theme: themeOf(last) ?? 'capture',
    choose: (all) => all.find(({ id }) => id === last) ?? nextPuzzle(all, data),
  };
}
