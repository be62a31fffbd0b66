// Keeps the path's stars, and the way to continue, up to date with what is saved.
import { watchSaved } from '../../storage/savedRecord';
import { pageWords } from '../../i18n';
import { UNDONE, gradeOf, starsFor } from '../../components/exercise/progress';

const t = pageWords();
const links = [...document.querySelectorAll<HTMLAnchorElement>('[data-graded]')];
const start = document.querySelector<HTMLAnchorElement>('#start');
const play = document.querySelector<HTMLAnchorElement>('#play');

watchSaved(() => {
  const lessons = links.map((link) => {
    const ids = link.dataset.graded?.split(' ') ?? [];
    return {
      link,
      total: ids.length,
      left: ids.filter((id) => gradeOf(id) === UNDONE),
      stars: starsFor(ids.map(gradeOf)),
    };
  });
  const begun = lessons.filter(({ left, total }) => left.length < total);
  const next = lessons.find(({ stars }) => stars === 0);

  for (const { link, total, left, stars } of lessons) {
    const count = total - left.length;
    link.classList.toggle('done', stars > 0);
    link.toggleAttribute('data-next', link === next?.link);
    link.querySelector('.stars')?.setAttribute('data-count', String(stars));
    const said = stars > 0 ? t.player.stars({ count: stars }) : count > 0 ? t.home.progress({ count, total }) : '';
    link.querySelector('.visually-hidden')?.replaceChildren(said);
  }

  const title = next?.link.querySelector('.title')?.textContent ?? '';
  const text = !next ? t.home.play() : begun.length > 0 ? t.home.continue({ title }) : t.home.start();
  const step = next && begun.includes(next) ? `#${next.left[0]}` : '';
  if (start?.textContent !== text) start?.replaceChildren(text);
  start?.setAttribute('href', (next?.link ?? play)?.pathname + step);
});
