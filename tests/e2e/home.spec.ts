import { SIX_LESSONS } from '../../src/content/trail';
import { scan } from './support/classroom';
import { button, expect, expectAccessible, expectResult, pit, ready, test } from './support/fixtures';
import { sampledLocales } from './support/sample';
import { pathTo } from './support/words';

const SMALL_PHONE = { width: 360, height: 560 };
const link = (page, name) => page.getByRole('link', { name });

for (const [device, viewport] of [
  ['a phone', SMALL_PHONE],
  ['a laptop', { width: 1440, height: 900 }],
]) {
  test.describe(`from home on ${device}`, () => {
    test.use({ viewport, permissions: ['clipboard-read', 'clipboard-write'] });
    test.beforeEach(({ page }) => page.goto('/'));

    test('one tap opens the rules', async ({ page }) => {
      await link(page, 'Read the rules').click();
      await expect(page).toHaveURL('/how-to-play/');
    });

    test('one tap opens the capture puzzle', async ({ page }) => {
      await link(page, 'Try the capture puzzle').click();
      await pit(page.locator('#capture-puzzle'), 'A1').click();
      await expectResult(page.locator('#capture-puzzle'), 'solved');
    });

    test('two taps copy the capture lesson’s link, and its QR code holds the same', async ({ page, baseURL }) => {
      if (viewport === SMALL_PHONE) await page.locator('.menu.on-narrow summary').click();
      await link(page.locator('.site-header'), 'Teachers').click();
      await expect(page.locator('.lesson-card')).toHaveCount(SIX_LESSONS.length);
      const card = page.locator('.lesson-card:has(#lesson-capture)');
      await page.waitForLoadState();
      await button(card, 'Copy link').click();
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${baseURL}/learn/capture/`);

      const qr = card.getByRole('button', { name: /QR code/ });
      for (let time = 0; time < 2; time++) {
        await qr.click();
        expect(await scan(page.locator('#big-qr .qr'))).toBe(`${baseURL}/learn/capture/`);
        await page.keyboard.press('Escape');
        await expect(qr).toBeFocused();
      }
    });
  });
}

for (const locale of sampledLocales) {
  for (const viewport of [SMALL_PHONE, { width: 667, height: 331 }]) {
    test(`the board and three doors fit ${viewport.width} px in ${locale}, and no tap moves them`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await page.goto(pathTo(locale, '/'));
      await ready(page.locator('.live-board .stage'));
      await page.evaluate(() => document.fonts.ready);
      const parts = page.locator('.live-board .wood, .door');
      const boxes = () => parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
      const before = await boxes();
      expect(before.map(({ bottom }) => bottom <= viewport.height)).toEqual([true, true, true, true]);
      // An extra turn, an empty pit, the wrong row and a plain move.
      for (const label of ['A3', 'A3', 'B1', 'A1']) {
        await pit(page, label).click();
        await expect(page.getByRole('status').first()).not.toBeEmpty();
        expect(await boxes()).toEqual(before);
      }
    });
  }
}

test('the header’s search leads to the questions, ready for typing', async ({ page }) => {
  await page.goto('/learn/');
  await expectAccessible(page);
  await link(page, 'Ask about a rule').click();
  await expect(page.getByRole('searchbox')).toBeFocused();
});
