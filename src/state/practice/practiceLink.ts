import { LEVELS, THEMES } from '../../content/puzzles/themes';
import type { Level, Theme } from '../../content/puzzles/themes';
import { readChoice, readParameter, readQuery } from '../../engine/core';
import type { Parsed } from '../../engine/core';

const MODES = ['mixed', 'daily'] as const;

/** What a link to the practice page asks for. A puzzle overrides the rest, and a mode the last two. */
export interface PracticeLink {
  readonly puzzle?: string;
  readonly mode?: (typeof MODES)[number];
  readonly theme?: Theme;
  readonly level?: Level;
}

export function parsePracticeLink(search: string): Parsed<PracticeLink> {
  const query = readQuery(search);
  const puzzle = readParameter(query, 'puzzle');
  if (!puzzle.ok) return puzzle;
  const mode = readChoice(query, 'mode', MODES);
  if (!mode.ok) return mode;
  const theme = readChoice(query, 'theme', THEMES);
  if (!theme.ok) return theme;
  const level = readChoice(query, 'level', LEVELS);
  return level.ok
    ? { ok: true, value: { puzzle: puzzle.value, mode: mode.value, theme: theme.value, level: level.value } }
    : level;
}

export const puzzleRoute = (id: string): string => `/practice/?puzzle=${id}`;
