import { readdirSync } from 'node:fs';
import { hold } from './support/faults';
import { PHONE, expect, expectAccessible, ready, test } from './support/fixtures';
import { sampledRoutes } from './support/routes';
import { BUDGET, watchWeight } from './support/weight';

/** Brings each island into view, so that the page has loaded all that it ever will for itself. */
async function loadIslands(page) {
  await page.evaluate(async () => {
    for (const island of document.querySelectorAll('astro-island')) {
      // A step that is not the open one is not in sight.
      if (!island.hasAttribute('ssr') || island.firstElementChild?.checkVisibility() === false) continue;
      // This kind sleeps under the standard rules.
      if (island.matches('[client=house]:not([opts*=visible])')) continue;
      const hydrated = new Promise((resolve) => island.addEventListener('astro:hydrate', resolve));
      // Asked again until it wakes, because what loads above it can push it back out of view.
      const scrolling = setInterval(() => island.firstElementChild?.scrollIntoView(), 20);
      await hydrated;
      clearInterval(scrolling);
    }
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
}

test.use({ viewport: PHONE });

const OTHER_VIEWS = [
  '/learn/capture/#capture-puzzle',
  '/es/learn/capture/#their-side',
  '/learn/variants/#recap',
  '/learn/variants/?view=page',
];

for (const route of [...sampledRoutes, ...OTHER_VIEWS]) {
  test(`${route} is light, steady, accessible and under a strict policy`, async ({ page }) => {
    const weigh = watchWeight(page);
    await page.addInitScript(() => {
      window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
        type: 'layout-shift',
      });
    });
    await page.goto(route);
    if (/^(\/\w\w)?\/(learn\/.|$)/.test(route) && !route.includes('view=page')) {
      await ready(page.locator('astro-island > .stage:visible').first());
      expect((await weigh()).script).toBeLessThanOrEqual(BUDGET.lessonScript);
    }
    await loadIslands(page);
    await expect.poll(() => page.evaluate(() => window.shift)).toBe(0);

    const policy = await page.locator('meta[http-equiv="content-security-policy"]').getAttribute('content');
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|https?:/);

    // iOS zooms in on a field with smaller type.
    const fieldSizes = await page
      .locator('input:not([type=checkbox], [type=radio], [type=file]), select, textarea')
      .evaluateAll((fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize)));
    expect(fieldSizes.filter((size) => size < 16)).toEqual([]);

    const { script, style } = await weigh();
    expect(script).toBeLessThanOrEqual(BUDGET.script);
    expect(style).toBeLessThanOrEqual(BUDGET.style);

    await page.setViewportSize({ width: 320, height: 640 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
}

test.describe(() => {
  test.use({ fontScale: '' });

  test('the site has one font, within its budget, and a page fetches it', async ({ page }) => {
    expect(readdirSync('dist', { recursive: true }).filter((path) => /\.(woff2?|[ot]tf)$/.test(path))).toHaveLength(1);
    const weigh = watchWeight(page);
    await page.goto('/');
    await expect.poll(async () => (await weigh()).fonts).toHaveLength(1);
    expect((await weigh()).fonts[0]).toBeLessThanOrEqual(BUDGET.font);
  });

  for (const route of [
    '/',
    '/learn/capture/',
    '/es/learn/capture/#capture-puzzle',
    '/play/',
    '/questions/',
    '/how-to-play/',
    '/how-to-win/',
  ]) {
    test(`${route} is painted before a slow font comes, and then shows it with no jump`, async ({ page }) => {
      const release = await hold(page, '**/*.woff2');
      await page.goto(route, { waitUntil: 'domcontentloaded' });
      await expect
        .poll(() => page.evaluate(() => performance.getEntriesByName('first-contentful-paint').length))
        .toBe(1);
      await expect(page.locator('astro-island[ssr][client=load]')).toHaveCount(0);
      const tops = () =>
        page
          .locator('main :is(h1, h2, .board, .button, summary):visible')
          .evaluateAll((all) =>
            all.map((part) => Math.round(part.getBoundingClientRect().top)).filter((top) => top < innerHeight),
          );
      const before = await tops();
      release();
      const session = await page.context().newCDPSession(page);
      await Promise.all([session.send('DOM.enable'), session.send('CSS.enable')]);
      await expect(async () => {
        const { root } = await session.send('DOM.getDocument');
        const { nodeId } = await session.send('DOM.querySelector', {
          nodeId: root.nodeId,
          selector: '.site-footer .help, .current h2',
        });
        const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId });
        expect(fonts.map(({ familyName }) => familyName)).toEqual([expect.stringContaining('Nunito')]);
      }).toPass();
      await expect.poll(tops).toEqual(before);
    });
  }
});

test('the menu opens by keyboard, and Escape closes it', async ({ page }) => {
  await page.goto('/');
  const summary = page.locator('.menu.on-narrow summary');
  await summary.press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveAttribute('href', '/how-to-play/');
  await page.keyboard.press('Escape');
  await expect(page.locator('.on-narrow .menu-panel')).toBeHidden();
  await expect(summary).toBeFocused();
});
