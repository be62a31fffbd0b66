import { THEMES } from '../../src/content/puzzles/themes';
import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { CELLS, formatPosition } from '../../src/engine';
import { drillFor } from '../../src/tutor';
import { brokenStorage, hold } from './support/faults';
import {
  PHONE,
  board,
  button,
  expect,
  expectAccessible,
  expectPosition,
  expectResult,
  give,
  more,
  pit,
  ready,
  test,
} from './support/fixtures';
import { sample } from './support/sample';

const card = (page) => page.locator('.exercise');
const level = (page, theme, number) => page.getByRole('link', { name: new RegExp(`^Level ${number},.*: ${theme}`) });
const next = (page) => button(page, /^(Next|Skip)$/).click();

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

for (const theme of sample(THEMES, ['chain', 'hoard'])) {
  test(`a ${theme} puzzle is missed, played out, and solved`, async ({ page }) => {
    const puzzle = puzzlesOf(theme).find((other) => other.level === 2);
    const drill = drillFor(puzzle);
    const wrong = CELLS.map((cell) => ({ cell })).find((tap) => drill.answer(drill.start, tap).result === 'missed');
    const miss = drill.answer(drill.start, wrong);
    if (theme === 'defend') expect(miss.played.at(-1).summary).toMatchObject({ mover: 'b', landing: 'capture' });

    await page.goto(`/practice/?puzzle=${puzzle.id.toUpperCase()}`);
    await expectPosition(page, formatPosition(puzzle.position));
    await give(card(page), wrong);
    await expectResult(card(page), 'missed');
    await expectPosition(page, formatPosition(miss.position));
    await button(page, 'Try again').click();
    await solve(page, puzzle.id);
  });
}

test('it opens on a puzzle that fits a phone, and downloads a theme only when it is chosen', async ({ page }) => {
  const downloads = [];
  page.on('request', (request) => downloads.push(...(request.url().match(/[\w-]+\.json$/) ?? [])));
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

test('a miss comes back later, and progress lasts until a new learner comes', async ({ page }) => {
  await page.goto('/practice/');
  await pit(page, 'A2').click();
  await expectResult(card(page), 'missed');
  for (const id of ['c102', 'c103', 'c104']) {
    await next(page);
    await expect(card(page).getByRole('heading')).toBeFocused();
    await solve(page, id);
  }
  await next(page);
  await expect(page.getByText('a second look')).toBeVisible();
  await solve(page, 'capture-puzzle');
  await expectAccessible(page, 'main');

  await page.goto('/practice/');
  await expectPuzzle(page, 'c105');
  await expect(level(page, 'Find the capture', 1)).toContainText('4/30');

  await button(page, 'Erase my progress').click();
  await button(page, 'Clear everything').click();
  await expectPuzzle(page, 'capture-puzzle');
  await expectResult(card(page), 'open');
  await expect(level(page, 'Find the capture', 1)).toContainText('0/30');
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

test('an unknown puzzle or theme is refused by name', async ({ page }) => {
  for (const [query, text] of [
    ['theme=chess', '“chess” is an unknown choice'],
    ['puzzle=c199', 'There is no puzzle “c199”'],
    ['puzzle=<b>x</b>', 'There is no puzzle “<b>x</b>”'],
  ]) {
    await page.goto(`/practice/?${query}`);
    await expect(page.getByRole('alert')).toContainText(text);
    await expect(card(page)).toHaveCount(0);
  }
  await expectAccessible(page, 'main');
  await button(page, 'Start with another puzzle').click();
  await expectPuzzle(page, 'capture-puzzle');
});

test('a failed download is explained and can be tried again', async ({ page, problems }) => {
  await page.route('**/endgame.json', (route) => route.abort(), { times: 1 });
  await page.goto('/practice/?puzzle=e105');
  await expect(page.getByRole('alert')).toContainText('“Win the endgame” did not download');
  expect(problems.splice(0)).toEqual([expect.stringContaining('Failed to load resource')]);
  await button(page, 'Try again').click();
  await expectPuzzle(page, 'e105');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('it works with storage blocked, and links to the puzzle and the referee', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(brokenStorage.blocked);
  await page.goto('/practice/');
  await solve(page, 'capture-puzzle');
  await next(page);
  await expectPuzzle(page, 'c102');
  await expect(level(page, 'Find the capture', 1)).toContainText('1/30');

  await button(await more(page), 'Copy link').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${baseURL}/practice/?puzzle=c102`);
  await expect(page.getByRole('link', { name: 'Open in the referee' })).toHaveAttribute(
    'href',
    `/referee/?position=${formatPosition(puzzlesOf('capture')[1].position)}&rules=standard`,
  );
});
