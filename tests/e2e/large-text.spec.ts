import { expect, test } from './support/fixtures';
import { routes } from './support/routes';
import { sample, sampledLocales } from './support/sample';
import { pathTo } from './support/words';

const SAMPLE = [
  '/',
  '/how-to-play/',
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
const EVERY = routes.filter((route) => !/^\/(es|embed|404)\b/.test(route));

/** A lesson as one page has all its steps in view. */
const ROUTES = [
  ...sample(EVERY, SAMPLE).map((route) => (route.startsWith('/learn/') ? `${route}?view=page` : route)),
  '/set/?check=a',
];

for (const locale of sampledLocales) {
  for (const width of [360, 1280]) {
    test(`with the browser's text doubled, nothing spills at ${width} px (${locale})`, async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width, height: 720 });
      // Unlike a style on the root, this also moves the breakpoints.
      await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
      for (const route of ROUTES) {
        await page.goto(pathTo(locale, route));
        await expect(page.locator('astro-island[ssr][client=load]')).toHaveCount(0);
        const spilling = await page
          .locator('html, .button:visible:not(.hidden-until-focus *), .tiles a:visible')
          .evaluateAll((all) =>
            all
              .filter((each) => each.scrollWidth > each.clientWidth + 1)
              .map((each) => `${each.tagName} ${each.textContent.slice(0, 30)}`),
          );
        expect.soft(spilling, route).toEqual([]);
      }
    });
  }
}
