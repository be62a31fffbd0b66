import { withMirror } from '../../browser/mirror';
import { formatLink } from '../../engine';
import type { Game } from '../../engine';
import type { Words } from '../../i18n';
import { formatSet } from '../sets/link';
import type { PuzzleSet } from '../sets/link';

/** Something to hand to a class. Its routes have no base path or language yet. */
export interface Share {
  readonly title: string;
  readonly route: string;
  readonly embed: string;
  /** Its embed is a page to scroll, with no clicker or full screen. */
  readonly isLongRead?: boolean;
  readonly worksheet?: string;
  /** The query that opens the link maker on it again. */
  readonly query: string;
}

export interface Titled {
  readonly id: string;
  readonly title: string;
}

export interface LessonOutline extends Titled {
  readonly exercises: readonly Titled[];
}

export function shareLesson({ id, title }: Titled): Share {
  return { title, route: `/learn/${id}/`, embed: `/embed/lesson/${id}/`, isLongRead: true, query: `lesson=${id}` };
}

export function shareExercise(lesson: Titled, { id, title }: Titled): Share {
  return { title, route: `/learn/${lesson.id}/#${id}`, embed: `/embed/${id}/`, query: `exercise=${id}` };
}

export function sharePosition(t: Words, game: Game): Share {
  const query = withMirror(formatLink(game));
  return { title: t.linkMaker.positionTitle(), route: `/referee/?${query}`, embed: `/embed/?${query}`, query };
}

export function shareSet(t: Words, set: PuzzleSet): Share {
  const query = formatSet(set);
  return {
    title: set.title.trim() || t.linkMaker.set(),
    route: `/set/?${query}`,
    embed: set.puzzles.length === 1 ? `/embed/?puzzle=${set.puzzles[0].id}` : `/embed/set/?${query}`,
    worksheet: `/print/worksheet/?${query}`,
    query,
  };
}
