import { LOCALES, hasPage } from '../../src/i18n/locales';
import { button, expect, pit, ready, test } from './support/fixtures';
import { localeAt } from './support/hosts';
import { routes } from './support/routes';
import { sample } from './support/sample';
import { pathTo } from './support/words';

const SAMPLE = [
  '/',
  '/how-to-play/',
  '/how-to-win/',
  '/questions/',
  '/rules/',
  '/referee/',
  '/teachers/',
  '/teachers/class/',
  '/play/',
  '/practice/',
  '/learners/',
  '/about/',
  '/learn/openings/',
  '/teachers/period-5/',
];
const EVERY = routes.filter((route) => localeAt(route) === 'en' && !/^\/(embed|404)\b/.test(route));

/** A lesson as one page has all its steps in view. */
const ROUTES = [
  ...sample(EVERY, SAMPLE).map((route) => (route.startsWith('/learn/') ? `${route}?view=page` : route)),
  '/set/?check=a',
];

/** In the browser: the words that a line ends in the middle of. */
function brokenWords() {
  const walker = document.createTreeWalker(
    document.querySelector('dialog[open]') ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  const broken = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    // Sheets are laid out for paper, and what is only for a screen reader is one pixel wide.
    if (text.parentElement.closest('.sheet') || text.parentElement.clientWidth === 1) continue;
    // An address or a longer word may be wider than the phone.
    for (const { 0: word, index } of text.data.matchAll(/(?<![\p{L}./])\p{L}{2,12}(?![\p{L}./=]\S|\p{L})/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

/** Unlike a style on the root, this also moves the breakpoints. */
const doubleText = async (page) =>
  (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });

for (const locale of sample(LOCALES, ['es'])) {
  for (const width of [360, 1280]) {
    test(`with the browser's text doubled, nothing spills at ${width} px (${locale})`, async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width, height: 720 });
      await doubleText(page);
      for (const route of ROUTES.filter((each) => hasPage(locale, each))) {
        await page.goto(pathTo(locale, route));
        await expect(page.locator('astro-island[ssr][client=load]')).toHaveCount(0);
        const spilling = await page
          .locator('html, .button:visible:not(.hidden-until-focus *), .tiles a:visible')
          .evaluateAll((all) =>
            all
              .filter((each) => each.scrollWidth > each.clientWidth + 1)
              .map((each) => `${each.tagName} ${each.textContent.slice(0, 30)}`),
          );
        expect.soft([...spilling, ...(await page.evaluate(brokenWords))], route).toEqual([]);
      }
    });
  }
}

test('with the text doubled, a board to copy has pits, a choice has whole words, and a verdict comes into sight', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await doubleText(page);
  await page.goto('/referee/?upright=true');
  await expect(page.locator('.set-up.standing')).toBeVisible();
  expect((await pit(page, 'A1').locator('.bowl').boundingBox()).width).toBeGreaterThan(24);

  await page.goto('/family/oware/play/');
  await button(page, 'New game').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await page.evaluate(brokenWords)).toEqual([]);

  await page.goto('/family/oware/#oware-lap');
  await ready(pit(page, 'A3'));
  await pit(page, 'A3').click();
  await expect(page.getByText('Not quite')).toBeInViewport();
});
