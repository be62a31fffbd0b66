// Keeps the stars and wins on home and on the path, and the way to continue, up to date with what is saved.
import { effect } from '@preact/signals';
import { pageWords } from '../../browser/words';
import { TRAIL, isOpponent, shownAt } from '../../content/trail';
import type { Rung } from '../../engine/ladder';
import { pathTo } from '../../i18n';
import { gradeOf, starsWith } from '../../state/exercise/progress';
import { tallyOf } from '../../state/game/ladder';
import { kalahGames } from '../../state/game/play';
import type { LastPlace } from '../../storage/records/course';
import { UNDONE } from '../../storage/records/lessons';
import { records } from '../../storage/registry';
import { showDoor } from './showDoor';
import { wayOn } from './wayOn';
import type { Outline, Standing, Way } from './wayOn';

const t = await pageWords();
const outlines: Outline[] = JSON.parse(
  document.querySelector<HTMLElement>('[data-outlines]')?.dataset.outlines ?? '[]',
);
const links = new Map(
  [...document.querySelectorAll<HTMLElement>('[data-stop]')].map((link) => [link.dataset.stop ?? '', link]),
);
const routes = new Map([...links].map(([stop, link]) => [stop, link.getAttribute('href') ?? '']));
const start = document.querySelector<HTMLAnchorElement>('#start');

function showLesson({ id, steps, graded, bonus }: Outline): Standing {
  const link = links.get(id);
  const stars = starsWith(graded.map(gradeOf), bonus.map(gradeOf));
  const left = graded.filter((step) => gradeOf(step) === UNDONE);
  const count = graded.length - left.length;
  const progress = count > 0 ? t.home.progress({ count, total: graded.length }) : '';
  link?.querySelector('.stars')?.setAttribute('data-count', String(stars));
  link?.querySelector('.visually-hidden')?.replaceChildren(stars > 0 ? t.player.stars({ count: stars }) : progress);
  const before = graded[graded.indexOf(left[0]) - 1];
  return { isDone: stars > 0, step: count > 0 ? steps[steps.indexOf(before) + 1] : undefined };
}

function showOpponent(stop: Rung): Standing {
  const count = tallyOf(records.ladder.read(), stop).won;
  const wins = links.get(shownAt(stop))?.querySelector('.wins');
  wins?.replaceChildren(count > 0 ? t.home.wins({ count }) : '');
  return { isDone: count > 0 };
}

function isInGame(place?: LastPlace): boolean {
  const game = kalahGames().find(({ opponent }) => opponent === place?.stop);
  return game !== undefined && !game.isFinished && !place?.step;
}

/** The main door's name, and the note beside it. */
function tellWay(way: Way | undefined, isNew: boolean): [string, string] {
  if (!way) return [t.home.play(), ''];
  if (isNew && way.route === `/learn/${TRAIL[0]}/`) return [t.home.start(), t.home.startNote()];
  const title = isOpponent(way.stop) ? t.play[way.stop]() : outlines.find(({ id }) => id === way.stop)?.title;
  return [t.home.continue(), title ?? t.home.yourGame()];
}

effect(() => {
  const standings = new Map([
    ...outlines.map((outline): [string, Standing] => [outline.id, showLesson(outline)]),
    ...TRAIL.filter(isOpponent).map((stop): [string, Standing] => [stop, showOpponent(stop)]),
  ]);
  const { place } = records.course.read();
  const way = wayOn({ standings, place, isInGame: isInGame(place) });
  for (const [stop, link] of links) {
    const isNext = way !== undefined && stop === shownAt(way.stop);
    link.classList.toggle('done', standings.get(stop)?.isDone);
    link.toggleAttribute('data-next', isNext);
    // The current stop opens where Continue does.
    link.setAttribute('href', isNext ? pathTo(t.locale, way.route) : (routes.get(stop) ?? ''));
  }
  document.documentElement.classList.toggle('champion', standings.get(TRAIL[TRAIL.length - 1])?.isDone);

  showDoor(start, tellWay(way, place === undefined), pathTo(t.locale, way?.route ?? '/play/'));
});
