// Keeps the path's stars, and the way to continue, up to date with what is saved.
import { gradeOf, starsFor } from '../../components/exercise/progress';
import { pageWords } from '../../i18n';
import { watchSaved } from '../../storage/changes';
import { UNDONE } from '../../storage/records/lessons';

const t = pageWords();
const links = [...document.querySelectorAll<HTMLAnchorElement>('[data-graded]')];
const start = document.querySelector<HTMLAnchorElement>('#start');
const play = document.querySelector<HTMLAnchorElement>('#play');

interface Standing {
  readonly link: HTMLAnchorElement;
  /** Its steps that are done, as a count, and those that are not. */
  readonly count: number;
  readonly left: readonly string[];
  readonly stars: number;
}

function standingOf(link: HTMLAnchorElement): Standing {
  const ids = link.dataset.graded?.split(' ') ?? [];
  const left = ids.filter((id) => gradeOf(id) === UNDONE);
  return { link, count: ids.length - left.length, left, stars: starsFor(ids.map(gradeOf)) };
}

function tellStanding({ count, left, stars }: Standing): string {
  if (stars > 0) return t.player.stars({ count: stars });
  return count > 0 ? t.home.progress({ count, total: count + left.length }) : '';
}

function wayOn(next: Standing | undefined, isBegun: boolean): { text: string; href: string } {
  if (!next) return { text: t.home.play(), href: play?.pathname ?? '' };
  const title = next.link.querySelector('.title')?.textContent ?? '';
  return {
    text: isBegun ? t.home.continue({ title }) : t.home.start(),
    href: next.link.pathname + (next.count > 0 ? `#${next.left[0]}` : ''),
  };
}

watchSaved(() => {
  const lessons = links.map(standingOf);
  const next = lessons.find(({ stars }) => stars === 0);
  for (const lesson of lessons) {
    const { link, stars } = lesson;
    link.classList.toggle('done', stars > 0);
    link.toggleAttribute('data-next', lesson === next);
    link.querySelector('.stars')?.setAttribute('data-count', String(stars));
    link.querySelector('.visually-hidden')?.replaceChildren(tellStanding(lesson));
  }

  const { text, href } = wayOn(
    next,
    lessons.some(({ count }) => count > 0),
  );
  if (start?.textContent !== text) start?.replaceChildren(text);
  start?.setAttribute('href', href);
});
