import { THEMES, themeOf, tidyId } from '../../content/puzzles';
import type { Puzzle, Theme } from '../../content/puzzles';
import { readParameter, readQuery } from '../../engine';
import type { NotationError } from '../../engine';
import { excerpt, tidy } from '../../engine/notation/text';
import type { Words } from '../../i18n';
import { tellNotationError } from '../../narration/rules';

export const MOST_PUZZLES = 60;
export const LONGEST_TITLE = 80;

export interface PuzzleSet {
  readonly puzzles: readonly Puzzle[];
  /** May be empty. */
  readonly title: string;
}

export type SetError =
  | { readonly code: 'notation'; readonly cause: NotationError }
  | { readonly code: 'none' }
  | { readonly code: 'too-many'; readonly count: number }
  | { readonly code: 'unknown'; readonly ids: readonly string[] };

export type SetReading =
  { readonly ok: true; readonly value: PuzzleSet } | { readonly ok: false; readonly error: SetError };

/** A set as a query string, without the `?`. */
export function formatSet({ puzzles, title }: PuzzleSet): string {
  const query = new URLSearchParams({ puzzles: puzzles.map(({ id }) => id).join('.') });
  if (title.trim()) query.set('title', title.trim());
  return query.toString();
}

function splitIds(text: string): string[] {
  const words = tidy(text).match(/[^\s.,;:|/+]+/g) ?? [];
  return words.flatMap((word) => {
    // A hyphen separates ids, unless it is part of one.
    const parts = word.split(/[-_]/);
    return parts.every(themeOf) ? parts : tidyId(word);
  });
}

/** A title that is too long is cut, since it is no reason to keep a pupil from the puzzles. */
function tidyTitle(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ').trim()];
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE - 1).join('')}…` : letters.join('');
}

const refuse = (error: SetError): SetReading => ({ ok: false, error });

/** Reads a set's link, and has `load` fetch the themes that it names. It rejects when that does. */
export async function readSet(
  search: string,
  load: (themes: readonly Theme[]) => Promise<readonly Puzzle[]>,
  parameter = 'puzzles',
): Promise<SetReading> {
  const query = readQuery(search);
  const list = readParameter(query, parameter);
  if (!list.ok) return refuse({ code: 'notation', cause: list.error });

  const named = splitIds(list.value ?? '');
  if (named.length === 0) return refuse({ code: 'none' });
  if (named.length > MOST_PUZZLES) return refuse({ code: 'too-many', count: named.length });

  const ids = [...new Set(named)];
  const stock = await load(THEMES.filter((theme) => ids.some((id) => themeOf(id) === theme)));
  const found = ids.map((id) => stock.find((puzzle) => puzzle.id === id));
  const unknown = ids.filter((_, index) => !found[index]);
  if (unknown.length > 0) return refuse({ code: 'unknown', ids: unknown });
  const title = tidyTitle(query.get('title')?.[0] ?? '');
  return { ok: true, value: { puzzles: found.flatMap((puzzle) => puzzle ?? []), title } };
}

export function tellSetError(t: Words, error: SetError): string {
  switch (error.code) {
    case 'notation':
      return tellNotationError(t, error.cause);
    case 'too-many':
      return t.setLink.tooMany({ count: error.count, limit: MOST_PUZZLES });
    case 'unknown':
      return t.setLink.unknown({ count: error.ids.length, ids: t.list(error.ids.map(excerpt)) });
    case 'none':
      return t.setLink.none();
  }
}
