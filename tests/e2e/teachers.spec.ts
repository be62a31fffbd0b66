import { puzzleIds, scan } from './support/classroom';
import { button, expect, expectAccessible, test } from './support/fixtures';

const link = (page) => page.getByLabel('Link', { exact: true });

test('the code for 60 puzzles fills a dark screen, and scans', async ({ page, baseURL }) => {
  const query = `puzzles=${puzzleIds(60).join('.')}&title=Room+4`;
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`/teachers/?${query}`);
  await expect(link(page)).toHaveValue(`${baseURL}/set/?${query}`);
  await button(page, 'Fill the screen').click();
  await expect
    .poll(async () => (await page.getByRole('dialog').getByRole('img').boundingBox()).height)
    .toBe(page.viewportSize().height);
  await expect.poll(() => scan(page)).toBe(`${baseURL}/set/?${query}`);
  await expectAccessible(page, '.big-qr');
});

test('a set stays as it was made, on the way to its worksheet and when it grows', async ({ page }) => {
  const ids = async () => new URL(await link(page).inputValue()).searchParams.get('puzzles').split('.');
  await page.goto('/teachers/?puzzles=c107.c103.c120.c111&title=Room+4');
  await expect(link(page)).toHaveValue(/c111/);
  await page.getByLabel('Number of puzzles').fill('5');
  await expect.poll(ids).toEqual(['c107', 'c103', 'c120', 'c111', expect.any(String)]);
  const made = await link(page).inputValue();

  await page.getByRole('link', { name: /^Teach a period/ }).click();
  await page.getByRole('link', { name: /^Worksheet and key/ }).click();
  await expect(link(page)).toBeVisible();
  await expect(link(page)).toHaveValue(made);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the plans and sheets are there to read', async ({ page }) => {
    await page.goto('/teachers/');
    await expect(page.locator('main .without-script')).toContainText('needs JavaScript');
    await expect(page.getByRole('link', { name: /^Paper board/ })).toBeVisible();
    await page.getByRole('link', { name: /^Kalah in 45 minutes/ }).click();
    await expect(page.locator('main h2')).toHaveText([
      /Objective/,
      /Materials/,
      /Steps/,
      /misconceptions/,
      /Easier/,
      /math/,
    ]);
  });
});
