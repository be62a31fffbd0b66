import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { THEMES } from '../../src/content/puzzles/themes';
import { drillFor } from '../../src/tutor';
import { hold } from './support/faults';
import { PHONE, board, expect, expectResult, give, more, pit, ready, test } from './support/fixtures';

const card = (page) => page.locator('.exercise');
const level = (page, theme, number) => page.getByRole('link', { name: new RegExp(`^Level ${number},.*: ${theme}`) });

async function expectPuzzle(page, id) {
  await expect(card(page)).toHaveId(id);
  await expect(board(page)).toBeVisible();
}

async function solve(page, id) {
  await expectPuzzle(page, id);
  const puzzle = THEMES.flatMap(puzzlesOf).find((other) => other.id === id);
  for (const answer of drillFor(puzzle).solution()) await give(card(page), answer);
  await expectResult(card(page), 'solved');
}

test('it opens on a puzzle that fits a phone, and downloads a theme only when it is chosen', async ({ page }) => {
  const downloads = [];
  page.on('request', (request) => downloads.push(...(request.url().match(/(?<=puzzles\/)[\w-]+\.json$/) ?? [])));
  await page.setViewportSize(PHONE);
  await page.goto('/practice/');
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await expect.poll(async () => (await pit(page, 'A1').boundingBox()).width).toBeGreaterThanOrEqual(44);
  await solve(page, 'capture-puzzle');
  expect(downloads).toEqual([]);

  await level(page, 'Stop a capture', 3).click();
  await expectPuzzle(page, 'd301');
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await expect(page).toHaveURL(/\?puzzle=d301$/);
  await expect((await more(page)).getByRole('link', { name: /Go to the lesson/ })).toHaveAttribute(
    'href',
    '/learn/strategy/',
  );
  expect(downloads).toEqual(['defend.json']);

  await page.goBack();
  await expect(page).toHaveURL(/practice\/$/);
});

test('no other puzzle shows while a linked one loads, and a slow theme cannot take over', async ({ page }) => {
  const releaseCode = await hold(page, '**/_astro/Practice*');
  const releaseChain = await hold(page, '**/chain.json');
  await page.goto('/practice/?theme=chain', { waitUntil: 'domcontentloaded' });
  await expect(page.getByText('Getting your puzzle')).toBeVisible();
  await expect(board(page)).toBeHidden();
  releaseCode();
  await ready(page.locator('.practice'));
  await expect(page.locator('.stage.working')).toBeVisible();
  await expect(board(page)).toBeHidden();

  const calledOff = page.waitForEvent('requestfailed', (request) => request.url().endsWith('chain.json'));
  await level(page, 'Biggest capture', 1).click();
  await expectPuzzle(page, 'b101');
  releaseChain();
  await calledOff;
  await solve(page, 'b101');
});
