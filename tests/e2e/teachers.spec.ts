import { puzzleIds, scan } from './support/classroom';
import { button, expect, expectAccessible, ready, test } from './support/fixtures';

const link = (page) => page.getByLabel('Link for the class');
const code = (page) => page.getByLabel('Embed code for your class page');

test('a lesson and an exercise get a link, a QR code and embed code', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/teachers/');
  await expect(link(page)).toBeHidden();
  await page.getByRole('link', { name: /^Set an assignment/ }).click();
  await ready(link(page));
  await button(page, 'A lesson').click();
  await page.getByLabel('Which lesson?').selectOption('capture');
  await expect(link(page)).toHaveValue(`${baseURL}/learn/capture/`);
  await expect(code(page)).toHaveValue(/src="[^"]+\/embed\/lesson\/capture\/"/);
  await expect(page.getByText('works only on this computer')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Projector view' })).toHaveCount(0);

  await button(page, 'An exercise').click();
  await expect(page.getByRole('link', { name: 'Projector view' })).toBeVisible();
  await page.getByLabel('Which exercise?').selectOption('opening-move');
  await expect
    .poll(() => scan(page.getByRole('img', { name: /^QR code/ })))
    .toBe(`${baseURL}/learn/extra-turn/#opening-move`);
  await page.getByText('Put it in your class page').click();
  await button(page, 'Copy embed code').click();
  await expect(page.locator('#toast')).toHaveText('Copied.');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(`"${baseURL}/embed/opening-move/"`);
});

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
