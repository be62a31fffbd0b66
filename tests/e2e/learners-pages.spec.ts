// A learner's first visit, in each language.
import { THEMES } from '../../src/content/puzzles/themes';
import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { DEFAULT_LOCALE, LOCALES, directionOf } from '../../src/i18n/locales';
import { drillFor } from '../../src/tutor';
import { expect, expectAccessible, expectResult, ready, softly, test } from './support/fixtures';
import { SMALL, addLayoutChecks } from './support/layout';
import { controlFor, expectStars, outOfSight, step, walk } from './support/player';
import { sample } from './support/sample';
import { pathTo } from './support/words';

const TRANSLATIONS = LOCALES.filter((locale) => locale !== DEFAULT_LOCALE);

/** Common in the English, and no word of any translation. */
const ENGLISH = /\b(the|you|your|and|with|stones?|pits?|store|next|turn|move|game|lesson|rules?|undefined|NaN)\b/gi;

/** In the browser: all that is shown, spoken or folded away, but for addresses and the names of the site and its languages. */
function wordsOnPage() {
  const body = document.body.cloneNode(true);
  for (const part of body.querySelectorAll('script, style, [hreflang], .address')) part.remove();
  const attributes = ['aria-label', 'placeholder', 'data-text'].flatMap((name) =>
    [...body.querySelectorAll(`[${name}]`)].map((part) => part.getAttribute(name)),
  );
  return [document.title, body.textContent, ...attributes].join(' ').replaceAll('Last Stone', '');
}

/** In the browser: whatever is cut on the stage, or runs out of its own box or off the side of the page. */
function cutParts() {
  const boxes = [...document.querySelectorAll('html, .button, .door, .lesson-name, h1, h2, summary')];
  const isCut = (box) =>
    box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 2 && !box.closest('.visually-hidden');
  const cut = boxes
    .filter(isCut)
    .map((box) => `${box.className || box.tagName}: ${box.textContent.trim().slice(0, 40)}`);
  return [...cut, ...(window.stageInView() ? window.faultsInView() : [])];
}

async function expectWhole(page, place) {
  expect.soft((await page.evaluate(wordsOnPage)).match(ENGLISH), place).toBeNull();
  expect.soft(await page.evaluate(cutParts), place).toEqual([]);
}

test.use({ viewport: SMALL[0] });
test.beforeEach(({ context }) => addLayoutChecks(context));

for (const locale of sample(TRANSLATIONS, ['de', 'ar'])) {
  test(`in ${locale}, a learner reads the guide, takes the capture lesson and finishes a round`, async ({ page }) => {
    const languages = new Set();
    page.on('request', (request) => languages.add(/\/_astro\/(\w\w)\//.exec(request.url())?.[1] ?? locale));

    await page.goto(pathTo(locale, '/how-to-play/'));
    await expect(page.locator('html')).toHaveAttribute('dir', directionOf(locale));
    for (const part of ['.rule', '.board'])
      await softly(page.locator(`#summary ${part}`)).toBeInViewport({ ratio: 0.9 });
    await expectWhole(page, 'the guide');

    await page.locator('#capture .its-lesson a').click();
    async function check(id) {
      await softly.poll(() => step(page).evaluate(outOfSight), id).toEqual([]);
      await expectWhole(page, id);
    }
    await walk(page, 'capture', (target) => target.click(), { onStep: check, onDone: check });
    await expectStars(page, 3);
    await check('the stars');

    await page.goto(pathTo(locale, '/practice/'));
    const card = page.locator('.exercise');
    for (let solved = 0; solved < 5; solved++) {
      await expectResult(card, 'open');
      await ready(card);
      const id = await card.getAttribute('id');
      const puzzle = THEMES.flatMap(puzzlesOf).find((each) => each.id === id);
      for (const answer of drillFor(puzzle).solution()) await controlFor(page, answer, card).click();
      await expectResult(card, 'solved');
      expect.soft(await card.evaluate(outOfSight), id).toEqual([]);
      await expectWhole(page, id);
      await card.locator('.stage-sheet .main').click();
    }
    await expect(page.locator('[data-round]')).toBeVisible();
    await expectWhole(page, 'the round’s end');
    expect([...languages]).toEqual([locale]);
  });

  test(`in ${locale}, the learner’s other pages start, with no English and nothing cut @full`, async ({ page }) => {
    // prettier-ignore
    const routes = [
      '/', '/learn/', '/questions/', '/rules/', '/play/', '/learners/', '/open/', '/set/?mistake=nothingFacing',
      '/referee/?moves=a3.a6.b3.a2', '/best-turn/', '/analysis/?moves=a3.a6.b3.a2', '/learn/endgame/?view=page', '/learn/variants/?view=page',
    ];
    for (const route of routes) {
      await page.goto(pathTo(locale, route));
      await page.waitForLoadState('networkidle');
      await expectWhole(page, route);
    }
    await expectAccessible(page);
  });
}

test('in Arabic the board is not mirrored, on screen or on paper', async ({ page }) => {
  for (const [route, media] of [
    ['/ar/play/', 'screen'],
    ['/ar/how-to-play/', 'screen'],
    ['/ar/how-to-play/', 'print'],
    ['/ar/learn/capture/', 'print'],
  ]) {
    await page.emulateMedia({ media });
    await page.goto(route);
    const board = page.locator('.board:visible').first();
    const [a1, a6, store] = await Promise.all(
      [0, 5, 6].map(async (cell) => (await board.locator(`[data-cell="${cell}"]`).boundingBox()).x),
    );
    expect([a1 < a6, a6 < store], `${route} on ${media}`).toEqual([true, true]);
  }
});
