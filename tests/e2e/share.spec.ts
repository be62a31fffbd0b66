import { scan } from './support/classroom';
import { PHONE, button, expect, expectAccessible, test } from './support/fixtures';

const clipboard = (page) => expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a lesson shares all of itself or one step, as a link, a code, an embed or by the share sheet', async ({
  page,
  baseURL,
}) => {
  await page.setViewportSize(PHONE);
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.sent = url)));
  await page.goto('/learn/capture/?lessons=capture#their-side');
  await button(page, 'Share').dblclick();
  const dialog = page.getByRole('dialog', { name: 'Share' });
  await button(dialog, 'Copy link').click();
  await clipboard(page).toBe(`${baseURL}/learn/capture/`);
  await expect(dialog.getByText('Copied.')).toBeVisible();

  const step = `${baseURL}/learn/capture/#their-side`;
  await dialog.getByLabel('This step').check();
  await expect(dialog.getByText('Copied.')).toHaveCount(0);
  await button(dialog, 'Send').click();
  expect(await page.evaluate(() => window.sent)).toBe(step);
  await dialog.getByText('Put it in your own page').click();
  await button(dialog, 'Copy embed code').click();
  await clipboard(page).toContain(`src="${baseURL}/embed/their-side/"`);
  await expectAccessible(page, '#share');

  await button(dialog, 'Fill the screen').click();
  await expect.poll(() => scan(page)).toBe(step);
  await page.keyboard.press('Escape');
  await expect(button(dialog, 'Fill the screen')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Share')).toBeFocused();
});

for (const [route, link] of [
  ['/practice/?puzzle=c107', '/practice/?puzzle=c107'],
  ['/play/?opponent=friend&moves=a3', /\/play\/\?.*moves=a3/],
  ['/referee/?moves=a3', /\/analysis\/\?.*moves=a3&tab=ruling/],
  ['/best-turn/?moves=a3', /\/analysis\/\?.*moves=a3.*tab=best-turn/],
  ['/how-to-play/?rules=avalanche', '/how-to-play/?rules=avalanche'],
  ['/questions/#empty-capture', /\/questions\/.*#empty-capture$/],
  ['/set/?puzzles=c102.c103', '/set/?puzzles=c102.c103'],
  ['/family/oware/', '/family/oware/'],
]) {
  test(`${route} has Share`, async ({ page, baseURL }) => {
    await page.goto(route, { waitUntil: 'networkidle' });
    await button(page, 'Share').first().click();
    await expect(page.getByLabel('Link', { exact: true })).toHaveValue(link instanceof RegExp ? link : baseURL + link);
    await expect(button(page, 'Send')).toHaveCount(0);
  });
}

test('Back closes Share, which would be about another step', async ({ page }) => {
  await page.goto('/learn/capture/');
  await button(page, 'Skip').click();
  await button(page, 'Share').click();
  await expect(page.locator('#share')).toBeVisible();
  await page.goBack();
  await expect(page.locator('#share')).toHaveCount(0);
});
