import { withSeating } from '../../browser/address/seating';
import { tellAssignment } from '../../components/assignments/names';
import type { LessonTitles } from '../../components/assignments/names';
import { formatLink } from '../../engine/core';
import type { Game } from '../../engine/core';
import type { Words } from '../../i18n';
import { formatAssignment, linkQuery } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';

/** Something to hand to a class. Its routes have no base path or language yet. */
export interface Share {
  readonly title: string;
  readonly route: string;
  readonly embed?: string;
  /** Its query, if pupils finish it with a result card. */
  readonly assignment?: string;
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
  const query = withSeating(formatLink(game));
  return { title: t.linkMaker.positionTitle(), route: `/referee/?${query}`, embed: `/embed/?${query}`, query };
}

export function shareAssignment(t: Words, assignment: Assignment, titles?: LessonTitles): Share {
  const query = linkQuery(assignment);
  return {
    title: tellAssignment(t, assignment, titles),
    route: `/set/?${query}`,
    assignment: formatAssignment(assignment),
    query,
    ...(assignment.kind === 'puzzles' && { embed: `/embed/set/?${query}`, worksheet: `/print/worksheet/?${query}` }),
  };
}
