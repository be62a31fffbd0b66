import { END } from '../../content/exercises';
import type { Lesson } from '../../content/lessons';
import type { Words } from '../../i18n';

/** For the build: a lesson's steps as the player lists them, each by its `title`, or else its heading. */
export function stepTitles(t: Words, lesson: Lesson): { id: string; title?: string }[] {
  const { body = '' } = lesson.entry;
  const titleOf = (id: string): string | undefined => {
    const match = new RegExp(` id="${id}"(?: title="(.+?)">|>\\s*<Heading [^>]+>(.+?)</Heading>)`).exec(body);
    return match?.[1] ?? match?.[2];
  };
  const main = lesson.steps.flatMap(({ id }) => (lesson.bonus.includes(id) ? [] : id));
  return [...main, END, ...lesson.bonus].map((id) => ({ id, title: id === END ? t.player.end() : titleOf(id) }));
}
