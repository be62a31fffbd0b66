// What a release has promised. The fixtures only ever grow: a failure here means that the product must change.
import { readFileSync } from 'node:fs';
import { LOCALES, hasPage } from '../../src/i18n/locales';
import { hasIsland } from '../unit/support/routes';
import { PHONE, expect, test } from './support/fixtures';
import { fixture } from './support/released';
import { sample } from './support/sample';

test('every released route and anchor is still there, in every language', () => {
  const missing = LOCALES.flatMap((locale) =>
    Object.entries(fixture('anchors'))
      .filter(([route]) => hasPage(locale, route))
      .flatMap(([route, anchors]) => {
        const path = locale === 'en' ? route : `/${locale}${route}`;
        const html = readFileSync(`dist${path}index.html`, 'utf8');
        return anchors.filter((id) => !html.includes(` id="${id}"`)).map((id) => `${path}#${id}`);
      }),
  );
  expect(missing).toEqual([]);
});

// The links to a page that is one island, and all the stored data, are in `tests/pages/released.test.ts`.
test('every released link opens on the same board', async ({ page }) => {
  for (const [link, position] of Object.entries(fixture('links')).filter(([link]) => !hasIsland(link))) {
    await page.goto(link);
    await expect(page.locator('[data-position]:visible').first(), link).toHaveAttribute('data-position', position);
  }
});

test('every other released link shows what it names', async ({ page }) => {
  for (const [link, { selector, text }] of Object.entries(fixture('parameters')).filter(([link]) => !hasIsland(link))) {
    await page.goto(link);
    await expect(page.locator(`${selector}:visible`).first(), link).toContainText(text);
  }
});

test('every released anchor of a lesson opens its step @full', async ({ page }) => {
  test.slow();
  await page.setViewportSize(PHONE);
  for (const [route, anchors] of Object.entries(fixture('anchors')).filter(([path]) => /^\/learn\/./.test(path))) {
    for (const id of sample(anchors, anchors.slice(-1))) {
      await page.goto('about:blank');
      await page.goto(`${route}#${id}`);
      await expect(page.locator('[data-step]:visible'), id).toHaveCount(1);
      await expect(page.locator(`#${id}`), id).toBeInViewport();
    }
  }
});
