import { PHONE, expect, expectAccessible, test } from './support/fixtures';
import { sampledRoutes } from './support/routes';
import { BUDGET, watchWeight } from './support/weight';

/** Brings each island into view, so that the page has loaded all that it ever will for itself. */
async function loadIslands(page) {
  await page.evaluate(async () => {
    for (const island of document.querySelectorAll('astro-island')) {
      if (!island.hasAttribute('ssr')) continue;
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

for (const route of sampledRoutes) {
  test(`${route} is light, steady, accessible and under a strict policy`, async ({ page }) => {
    const weigh = watchWeight(page);
    await page.addInitScript(() => {
      window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
        type: 'layout-shift',
      });
    });
    await page.goto(route);
    await loadIslands(page);
    expect(await page.evaluate(() => window.shift)).toBe(0);

    const policy = await page.locator('meta[http-equiv="content-security-policy"]').getAttribute('content');
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|https?:/);

    const { script, total } = await weigh();
    const isLesson = route.includes('/learn/');
    expect(script).toBeLessThanOrEqual(isLesson ? BUDGET.lessonScript : BUDGET.script);
    if (isLesson) expect(total).toBeLessThanOrEqual(BUDGET.lesson);

    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });
}

test('the menu opens by keyboard, and Escape closes it', async ({ page }) => {
  await page.goto('/');
  const summary = page.locator('.menu summary');
  await summary.press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveAttribute('href', '/learn/setup/');
  await page.keyboard.press('Escape');
  await expect(page.locator('.menu-panel')).toBeHidden();
  await expect(summary).toBeFocused();
});
