// On the smallest screens nothing is cut, the board never moves, and its stones can be counted.
import { LESSONS } from '../../src/content/exercises';
import { button, expect, more, pit, ready, test } from './support/fixtures';
import { SMALL, TABLETS, addLayoutChecks, faultsOn, placeOn } from './support/layout';
import { hurry, table } from './support/play';
import { sample } from './support/sample';

test.beforeEach(({ context }) => addLayoutChecks(context));

const SCREENS = [...SMALL, ...TABLETS];
const nameOf = ({ width, height }) => `${width} × ${height}`;

/** In the browser: gives each hint and each answer of the step in view. */
async function tryEverything(place) {
  const stage = window.stageInView();
  const faults = new Set();
  const tap = async (control) => {
    control?.click();
    await new Promise((resolve) => setTimeout(resolve));
    for (const fault of window.faultsInView()) faults.add(fault);
    if (window.placeOfBoard() !== place)
      faults.add(`moved to ${window.placeOfBoard()} by ${stage.querySelector('.said').lastChild.textContent}`);
  };
  await tap();
  for (let hints = 0; hints < 3 && stage.matches('.exercise'); hints++)
    await tap(stage.querySelector('.actions .plain'));
  for (const answer of stage.querySelectorAll('.choices button, button.hollow')) {
    await tap(answer);
    await tap(stage.querySelector('.miss .main, .good .actions .quiet'));
  }
  return [...faults].slice(0, 2);
}

for (const viewport of sample(SCREENS, [SMALL[1]])) {
  for (const base of sample(['/es', ''], ['/es'])) {
    test(`every reply of every lesson fits ${nameOf(viewport)} in ${base || '/en'}`, async ({ page }) => {
      await page.setViewportSize(viewport);
      for (const lesson of sample(LESSONS, ['capture', 'endgame'])) {
        await page.goto(`${base}/learn/${lesson}/`);
        const place = await placeOn(page);
        const steps = await page
          .locator('[data-step]:has(.board)')
          .evaluateAll((all) => all.map((step) => step.dataset.step));
        for (const step of steps) {
          await page.evaluate((id) => (location.hash = id), step);
          await ready(page.locator(`[data-step="${step}"] .stage.screen`));
          expect.soft(await page.evaluate(tryEverything, place), `${lesson} ${step} ${place}`).toEqual([]);
        }
      }
    });
  }
}

/** In the browser: plays a game to its end, with the hints, the swap and a refused tap on the way. */
async function playWatching() {
  const stage = window.stageInView();
  const [faults, place] = [new Set(), window.placeOfBoard()];
  for (let turn = 0; ; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    for (const fault of window.faultsInView()) faults.add(fault);
    if (stage.matches('.ended')) return [...faults].slice(0, 3);
    if (window.placeOfBoard() !== place) faults.add(`moved by ${stage.querySelector('.said').lastChild.textContent}`);
    const lit = stage.querySelectorAll('.bowl.playable, .pit[tabindex="0"]:not([aria-label*=" 0 "]) .bowl');
    (turn % 5 === 4 ? stage.querySelector('.store') : lit[turn % lit.length])?.click();
  }
}

const GAMES = [
  '?opponent=rung-1&stones=3',
  '?opponent=rung-2&rules=vying&stones=3&seat=second&upright=true',
  '?opponent=friend&rules=vying&stones=3',
];

for (const viewport of sample(SCREENS, [SMALL[1]])) {
  test(`whole games fit ${nameOf(viewport)}, face to face too, and so does a review @full`, async ({
    page,
    context,
  }) => {
    test.slow();
    await hurry(context);
    await page.setViewportSize(viewport);
    for (const query of [...GAMES, GAMES[2]].keys()) {
      if (query === GAMES.length) await page.getByLabel('Cara a cara').check();
      await page.goto(`/es/play/${GAMES[query] ?? GAMES[2]}`);
      await ready(table(page));
      expect.soft(await page.evaluate(playWatching), `game ${query}`).toEqual([]);
    }
    await page.getByRole('link', { name: 'Ver el repaso' }).click();
    await expect(page.getByRole('slider')).toBeVisible({ timeout: 60_000 });
    const place = await placeOn(page);
    for (const onward = button(page, 'Siguiente'); await onward.isVisible(); await onward.press('Enter'))
      expect.soft([await faultsOn(page), await placeOn(page)]).toEqual([[], place]);
  });
}

test('More lies over the page, and moves nothing', async ({ page }) => {
  for (const viewport of SMALL) {
    await page.setViewportSize(viewport);
    await page.goto('/play/?opponent=friend&moves=a3');
    await ready(table(page));
    const place = await placeOn(page);
    await expect(await more(page)).toBeInViewport({ ratio: 1 });
    expect(await placeOn(page)).toBe(place);
  }
});

/** In the browser: each pit's stones, as their least width and whether any is out of the pit or over another. */
const measureStones = () =>
  [...window.stageInView().querySelectorAll('.pit .bowl')].map((bowl) => {
    const box = bowl.getBoundingClientRect();
    const stones = [...bowl.querySelectorAll('circle')].map((stone) => stone.getBoundingClientRect());
    const isHidden = (one) =>
      Math.min(one.left - box.left, box.right - one.right, one.top - box.top, box.bottom - one.bottom) < 0 ||
      stones.some((other) => other !== one && Math.hypot(one.x - other.x, one.y - other.y) < one.width - 0.1);
    return {
      count: stones.length,
      width: Math.min(...stones.map(({ width }) => width)),
      isHidden: stones.some(isHidden),
    };
  });

test('up to six stones are 16 px across, and none of 14 is hidden', async ({ page }) => {
  await page.setViewportSize(SMALL[0]);
  const position = 'position=1.2.3.4.5.6.0-7.9.10.12.13.14.0-a';
  for (const route of [
    `/play/?${position}`,
    `/play/?${position}&upright=true&opponent=friend`,
    `/embed/?${position}`,
    '/es/learn/capture/#after-a-capture',
    '/practice/',
  ]) {
    await page.goto(route);
    await ready(pit(page, 'A1'));
    const pits = await page.evaluate(measureStones);
    expect(pits.some(({ count }) => count > 2)).toBe(true);
    expect
      .soft(
        pits.filter(({ count, width, isHidden }) => isHidden || (count <= 6 && width < 16)),
        route,
      )
      .toEqual([]);
  }
});
