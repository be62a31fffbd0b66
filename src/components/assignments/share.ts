import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { linkQuery } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import type { Shareable } from '../share/shareable';
import { tellAssignment } from './names';
import type { LessonTitles } from './names';

export function shareAssignment(t: Words, assignment: Assignment, titles?: LessonTitles): Shareable {
  const query = linkQuery(assignment);
  return {
    title: tellAssignment(t, assignment, titles),
    link: pathTo(t.locale, `/set/?${query}`),
    embed: pathTo(t.locale, `/embed/set/?${query}`),
    isLongRead: assignment.kind !== 'puzzles',
  };
}
