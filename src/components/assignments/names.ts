import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import type { Assignment } from '../../state/assignment/assignment';

/** Lessons' titles by id. The build supplies them. */
export type LessonTitles = Readonly<Record<string, string>>;

export function tellAssignment(t: Words, { kind, ids, title }: Assignment, lessons: LessonTitles = {}): string {
  if (title.trim()) return nameInSentence(title);
  if (kind === 'check') return t.check.title({ form: ids[0].toUpperCase() });
  return kind === 'lessons' ? ids.map((id) => lessons[id]).join(' · ') : t.setRun.title();
}
