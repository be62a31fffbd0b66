// Keeps the trail's stars and wins, and the way to continue, up to date with what is saved.
import { effect } from '@preact/signals';
import { pageWords } from '../../browser/words';
import { TRAIL, isOpponent } from '../../content/trail';
import { pathTo } from '../../i18n';
import { gradeOf, starsWith } from '../../state/exercise/progress';
import { tallyOf } from '../../state/game/ladder';
import { kalahGames } from '../../state/game/play';
import type { LastPlace } from '../../storage/records/course';
import { UNDONE } from '../../storage/records/lessons';
import { records } from '../../storage/registry';
import { wayOn } from './wayOn';
import type { Standing, Way } from './wayOn';

const t = await pageWords();
const links = new Map(
  [...document.querySelectorAll<HTMLElement>('[data-stop]')].map((link) => [link.dataset.stop ?? '', link]),
);
const start = document.querySelector<HTMLAnchorElement>('#start');

const idsIn = (list?: string): string[] => (list ? list.split(' ') : []);

function showLesson(link: HTMLElement): Standing {
  const [steps, graded, bonus] = [link.dataset.steps, link.dataset.graded, link.dataset.bonus].map(idsIn);
  const stars = starsWith(graded.map(gradeOf), bonus.map(gradeOf));
  const left = graded.filter((id) => gradeOf(id) === UNDONE);
  const count = graded.length - left.length;
  const progress = count > 0 ? t.home.progress({ count, total: graded.length }) : '';
  link.querySelector('.stars')?.setAttribute('data-count', String(stars));
  link.querySelector('.visually-hidden')?.replaceChildren(stars > 0 ? t.player.stars({ count: stars }) : progress);
  const before = graded[graded.indexOf(left[0]) - 1];
  return { isDone: stars > 0, step: count > 0 ? steps[steps.indexOf(before) + 1] : undefined };
}

function showStop(stop: string, link: HTMLElement): Standing {
  if (!isOpponent(stop)) return showLesson(link);
  const count = tallyOf(records.ladder.read(), stop).won;
  link.querySelector('.wins')?.replaceChildren(count > 0 ? t.home.wins({ count }) : '');
  return { isDone: count > 0 };
}

function isInGame(place?: LastPlace): boolean {
  const game = kalahGames().find(({ opponent }) => opponent === place?.stop);
  return game !== undefined && !game.isFinished && !place?.step;
}

function tellWay({ stop, route }: Way, isNew: boolean): string {
  const title = links.get(stop)?.querySelector('.title')?.textContent ?? t.home.yourGame();
  return isNew && route === `/learn/${TRAIL[0]}/` ? t.home.start() : t.home.continue({ title });
}

function showWay(way: Way | undefined, isNew: boolean): void {
  const text = way ? tellWay(way, isNew) : t.home.play();
  if (start?.textContent !== text) start?.replaceChildren(text);
  start?.setAttribute('href', pathTo(t.locale, way?.route ?? '/play/'));
}

const routes = new Map([...links].map(([stop, link]) => [stop, link.getAttribute('href') ?? '']));

effect(() => {
  const standings = new Map([...links].map(([stop, link]) => [stop, showStop(stop, link)]));
  const { place } = records.course.read();
  const way = wayOn({ standings, place, isInGame: isInGame(place) });
  for (const [stop, link] of links) {
    link.classList.toggle('done', standings.get(stop)?.isDone);
    link.toggleAttribute('data-next', stop === way?.stop);
    // The current stop opens where Continue does.
    link.setAttribute('href', stop === way?.stop ? pathTo(t.locale, way.route) : (routes.get(stop) ?? ''));
  }
  document.documentElement.classList.toggle('champion', standings.get(TRAIL[TRAIL.length - 1])?.isDone);

  showWay(way, place === undefined);
});
