import { END } from '../../content/exercises';
import type { Lesson } from '../../content/lessons';
import type { Words } from '../../i18n';
import { tellTask } from '../../narration/tasks';

/** For the build: a lesson's steps as the player lists them. */
export function stepTitles(t: Words, lesson: Lesson): { id: string; title?: string }[] {
  const headingOf = (id: string): string | undefined =>
    new RegExp(` id="${id}">\\s*<Heading [^>]+>(.+?)</Heading>`).exec(lesson.entry.body ?? '')?.[1];
  const titleOf = (id: string): string | undefined => {
    const exercise = lesson.exercises.find((each) => each.id === id);
    return exercise ? tellTask(t, exercise) : headingOf(id);
  };
  const main = lesson.steps.flatMap(({ id }) => (lesson.bonus.includes(id) ? [] : id));
  return [...main, END, ...lesson.bonus].map((id) => ({ id, title: id === END ? t.player.end() : titleOf(id) }));
}
