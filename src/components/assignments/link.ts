import { loadCode } from '../../browser/download';
import { mistakeOf } from '../../content/cures/ids';
import type { Cure } from '../../content/cures/ids';
import { looksMade } from '../../content/made';
import type { Puzzle } from '../../content/puzzles';
import { excerpt } from '../../engine/notation/text';
import type { Words } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { MOST_PUZZLES, formatAssignment, readAssignment, refuse } from '../../state/assignment/assignment';
import type { Assignment, Reading, SetError } from '../../state/assignment/assignment';
import type { Exercise } from '../../tutor';
import { loadCures, loadPuzzles } from '../exercise/puzzles';

export type SetItem = Puzzle | Cure | Exercise;

export interface PuzzleSet {
  readonly puzzles: readonly SetItem[];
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

/** Downloads whatever files hold these. It rejects when a download does. */
export async function loadItems(ids: readonly string[], signal: AbortSignal): Promise<SetItem[]> {
  const made = ids.some(looksMade)
    ? loadCode(import('./madeExercises')).then((code) => code.madeExercises(ids, signal))
    : [];
  return (await Promise.all([loadPuzzles(ids, signal), ids.some(mistakeOf) ? loadCures(signal) : [], made])).flat();
}

/** Reads a set's link, and has `load` fetch what it names. */
export async function readSet(
  search: string,
  load: (ids: readonly string[]) => Promise<readonly SetItem[]>,
  parameter = 'puzzles',
): Promise<Reading<PuzzleSet>> {
  const named = readAssignment(search, parameter);
  if (!named.ok) return named;
  const { ids, title } = named.value;
  const loaded = await load(ids);
  const found = ids.map((id) => loaded.find((puzzle) => puzzle.id === id));
  const unknown = ids.filter((_, index) => !found[index]);
  const unanswered = unknown.find(looksMade);
  if (unanswered) return refuse({ code: 'no-answer', number: ids.indexOf(unanswered) + 1 });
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
    case 'cut':
      return t.setLink.cut(error);
    case 'no-answer':
      return t.setLink.noAnswer(error);
    case 'none':
      return t.setLink.none();
  }
}
