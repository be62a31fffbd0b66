import { withSeating } from '../../browser/address/seating';
import { formatLink, newGame, replay } from '../../engine/core';
import type { Game } from '../../engine/core';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';

/** Something to pass on. Its addresses may be relative to the page. */
export interface Shareable {
  /** Without this it has the page's title. */
  readonly title?: string;
  readonly link: string;
  readonly embed?: string;
  /** Its embed is a page to scroll or one pupil's work, of no use on a projector. */
  readonly isLongRead?: boolean;
  /** What it is called among others, as in "This step". */
  readonly choice?: string;
}

/** A QR code holds 2,953 bytes, and a camera gives up long before that. */
const MOST_MOVES = 100;

export function shareBoard(t: Words, game: Game): Shareable {
  const short = game.actions.length > MOST_MOVES ? newGame(game.rules, replay(game).position) : game;
  const query = withSeating(formatLink(short));
  return {
    title: t.share.board(),
    link: pathTo(t.locale, `/referee/?${query}`),
    embed: pathTo(t.locale, `/embed/?${query}`),
  };
}

export const shareLesson = (t: Words, id: string): Shareable => ({
  link: pathTo(t.locale, `/learn/${id}/`),
  embed: pathTo(t.locale, `/embed/lesson/${id}/`),
  isLongRead: true,
});

export const shareExercise = (t: Words, lesson: string, id: string): Shareable => ({
  link: pathTo(t.locale, `/learn/${lesson}/#${id}`),
  embed: pathTo(t.locale, `/embed/${id}/`),
});

/** What a lesson's Share offers. */
export const shareStep = (t: Words, lesson: Shareable, step: Shareable): Shareable[] => [
  { ...lesson, choice: t.share.lesson() },
  { ...step, choice: t.share.step() },
];
