import { MARKUP, puzzleIds, scan } from './support/classroom';
import { board, button, expect, expectAccessible, expectPosition, ready, test } from './support/fixtures';

const link = (page) => page.getByLabel('Link for the class');
const code = (page) => page.getByLabel('Embed code for your class page');
const CAPTURE = '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a';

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

test('a position comes from a link or from typing, and a bad one is explained', async ({ page, baseURL }) => {
  await page.goto(`/teachers/?position=${CAPTURE}&rules=vying&moves=a1`);
  await expect(link(page)).toHaveValue(`${baseURL}/referee/?position=${CAPTURE}&rules=vying&moves=a1`);
  await expectPosition(page, '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b');

  const field = page.getByLabel('Which position?');
  await field.fill('4 4 4');
  await expect(page.getByRole('alert')).toContainText('This has 3 numbers');
  await expect(field).toHaveValue('4 4 4');
  await expect(link(page)).toHaveCount(0);

  await field.fill('2, 3, 0, 1, 4, 5, 6 / 4, 3, 2, 5, 4, 3, 6');
  await button(page, 'Yes').click();
  await button(page, 'Standard').click();
  await expect(link(page)).toHaveValue(`${baseURL}/referee/?position=${CAPTURE}&rules=standard`);
  await expectAccessible(page, '.link-maker');

  await field.fill(`https://example.org/referee/?position=${CAPTURE}&capture=none#top`);
  await expect(link(page)).toHaveValue(/&capture=none$/);

  await page.goto('/es/teachers/?rules=vying&stones=4&moves=a1.swap');
  await expect(page.getByText('estas jugadas: A1, cambio de lado.')).toBeVisible();
});

test('a set that cannot be made says why, and one that can survives a reload', async ({ page }) => {
  await page.goto('/teachers/?share=set');
  const count = page.getByLabel('Number of puzzles');
  await count.fill('61');
  await expect(page.getByRole('alert')).toContainText('from 1 to 60');
  await count.fill('60');
  await expect(page.getByRole('alert')).toContainText(/Only \d+ puzzles fit/);
  await count.fill('3');
  await page.getByLabel('Find the capture').uncheck();
  await expect(page.getByRole('alert')).toHaveText('Pick at least one theme.');
  await expect(link(page)).toHaveCount(0);

  await page.getByLabel('Stop a capture').check();
  await expect(page).toHaveURL(/\?puzzles=d1\d\d\.d1\d\d\.d1\d\d$/);
  const before = await link(page).inputValue();
  await page.reload();
  await expect(link(page)).toHaveValue(before);
  await expect(page.getByLabel('Stop a capture')).toBeChecked();
  await page.getByText('See the puzzles').click();
  await expect(board(page)).toBeVisible();
  await expectAccessible(page, '.link-maker');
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

test('markup in a title stays text, on the page and in the embed code', async ({ page }) => {
  await page.goto('/teachers/?share=set');
  await page.getByLabel('Title (optional)').fill(MARKUP);
  await button(page, 'Fill the screen').click();
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(MARKUP);
  await expect(page.locator('img')).toHaveCount(0);

  const pasted = await code(page).evaluate(({ value }) => {
    // The page's own policy would report the style attribute.
    const { body } = new DOMParser().parseFromString(value.replace(' style="border:0"', ''), 'text/html');
    return [...body.childNodes].map(({ nodeName, title, src }) => [
      nodeName,
      title,
      new URL(src).searchParams.get('title'),
    ]);
  });
  expect(pasted).toEqual([['IFRAME', MARKUP, MARKUP]]);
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
