import type { JSX } from 'preact';
import type { Exercise } from '../../tutor';
import { useWords } from '../ui/useWords';

/** The site did not write it, and says so. */
export function TeacherSays({ exercise: { teacherSays } }: { exercise: Exercise }): JSX.Element | null {
  const t = useWords();
  return teacherSays ? (
    <p class="teacher-says">
      {t.exercise.teacherSays()} <q dir="auto">{teacherSays}</q>
    </p>
  ) : null;
}
