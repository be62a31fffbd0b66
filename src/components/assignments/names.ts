import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import type { Assignment } from '../../state/assignment/assignment';
import { isInGradebook } from '../../storage/frameStorage';

/** Lessons' titles by id. The build supplies them. */
export type LessonTitles = Readonly<Record<string, string>>;

/** The way to a run's end. A gradebook has no card. */
export const tellFinish = (t: Words): string => (isInGradebook() ? t.round.finish() : t.setRun.finish());

export function tellAssignment(t: Words, { kind, ids, title }: Assignment, lessons: LessonTitles = {}): string {
  if (title.trim()) return nameInSentence(title);
  if (kind === 'check') return t.check.title({ form: ids[0].toUpperCase() });
  return kind === 'lessons' ? ids.map((id) => lessons[id]).join(' · ') : t.setRun.title();
}
