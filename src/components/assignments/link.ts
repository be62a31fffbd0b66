import { THEMES, themeOf } from '../../content/puzzles';
import type { Puzzle, Theme } from '../../content/puzzles';
import { excerpt } from '../../engine/notation/text';
import type { Words } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { MOST_PUZZLES, formatAssignment, readAssignment, refuse } from './assignment';
import type { Assignment, Reading, SetError } from './assignment';

export interface PuzzleSet {
  readonly puzzles: readonly Puzzle[];
  /** May be empty. */
  readonly title: string;
}

export const assignmentOf = ({ puzzles, title }: PuzzleSet): Assignment => ({
  kind: 'puzzles',
  ids: puzzles.map(({ id }) => id),
  title,
});

/** A set as a query string, without the `?`. */
export const formatSet = (set: PuzzleSet): string => formatAssignment(assignmentOf(set));

/** Reads a set's link, and has `load` fetch the themes that it names. It rejects when that does. */
export async function readSet(
  search: string,
  load: (themes: readonly Theme[]) => Promise<readonly Puzzle[]>,
  parameter = 'puzzles',
): Promise<Reading<PuzzleSet>> {
  const named = readAssignment(search, parameter);
  if (!named.ok) return named;
  const { ids, title } = named.value;
  const loaded = await load(THEMES.filter((theme) => ids.some((id) => themeOf(id) === theme)));
  const found = ids.map((id) => loaded.find((puzzle) => puzzle.id === id));
  const unknown = ids.filter((_, index) => !found[index]);
  if (unknown.length > 0) return refuse({ code: 'unknown', ids: unknown });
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
    case 'unknown-part':
      return t.setLink.unknownPart({ ids: t.list(error.ids.map(excerpt)) });
    case 'none':
      return t.setLink.none();
  }
}
