import { LEVELS, THEMES } from '../../content/puzzles/themes';
import type { Level, Theme } from '../../content/puzzles/themes';
import { readChoice, readParameter, readQuery } from '../../engine';
import type { Parsed } from '../../engine';

/** What a link to the practice page asks for. A puzzle overrides the other two. */
export interface PracticeLink {
  readonly puzzle?: string;
  readonly theme?: Theme;
  readonly level?: Level;
}

export function parsePracticeLink(search: string): Parsed<PracticeLink> {
  const query = readQuery(search);
  const puzzle = readParameter(query, 'puzzle');
  if (!puzzle.ok) return puzzle;
  const theme = readChoice(query, 'theme', THEMES);
  if (!theme.ok) return theme;
  const level = readChoice(query, 'level', LEVELS);
  return level.ok ? { ok: true, value: { puzzle: puzzle.value, theme: theme.value, level: level.value } } : level;
}

export const puzzleRoute = (id: string): string => `/practice/?puzzle=${id}`;
