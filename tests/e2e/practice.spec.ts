import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { THEMES } from '../../src/content/puzzles/themes';
import { drillFor } from '../../src/tutor';
import { fillStorage, hold } from './support/faults';
import { SMALL, addLayoutChecks, faultsOn } from './support/layout';
import {
  PHONE,
  board,
  button,
  expect,
  expectAccessible,
  expectResult,
  give,
  more,
  pit,
  ready,
  test,
} from './support/fixtures';

const card = (page) => page.locator('.exercise');
const link = (page, name) => page.getByRole('link', { name });
const end = (page) => page.locator('[data-round]');

async function openLevel(page, theme, number) {
  await page.getByLabel(`Levels: ${theme}`).click();
  await link(page, new RegExp(`^Level ${number},.*: ${theme}`)).click();
}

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

  await openLevel(page, 'Stop a capture', 3);
  await expectPuzzle(page, 'd301');
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  await expect(page).toHaveURL(/\?puzzle=d301$/);
  await expect((await more(page)).getByRole('link', { name: /Go to the lesson/ })).toHaveAttribute(
    'href',
    '/learn/strategy/',
  );
  expect(downloads).toEqual(['defend.json']);

  await page.goBack();
  await expectPuzzle(page, 'capture-puzzle');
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
  await openLevel(page, 'Biggest capture', 1);
  await expectPuzzle(page, 'b101');
  releaseChain();
  await calledOff;
  await solve(page, 'b101');
});

const onward = (page) => card(page).getByRole('button', { name: /^(Next|Finish|Skip)$/ });

async function expectInView(page, ...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
  expect(await faultsOn(page)).toEqual([]);
}

for (const viewport of SMALL) {
  test(`home’s door leads through a first round to its end at ${viewport.width} × ${viewport.height}`, async ({
    page,
    context,
  }) => {
    await addLayoutChecks(context);
    await page.setViewportSize(viewport);
    await page.goto('/');
    // A mistake is due to be worked on, and must not crowd a puzzle or the end.
    await page.evaluate(() =>
      localStorage.setItem(
        'laststone:learner:mistakes',
        '{"version":1,"mistakes":[{"id":"capturedOnTheirSide","made":2,"cured":0}]}',
      ),
    );
    await link(page, 'Try the capture puzzle').click();
    for (const [at, id] of ['capture-puzzle', 'c102', 'c103', 'c201', 'c104'].entries()) {
      await expectPuzzle(page, id);
      await expect(page.locator('.place .done')).toHaveCount(at);
      expect((await pit(page, 'A1').boundingBox()).width).toBeGreaterThanOrEqual(44);
      if (id === 'c201') await button(page, 'Hint').click();
      await solve(page, id);
      await expectInView(page, board(page), onward(page));
      await onward(page).click();
    }
    await expect(end(page).getByRole('heading')).toHaveText('You stuck with a hard one, and solved it.');
    const retry = button(page, 'Try puzzle 4 again');
    await expectInView(page, retry, link(end(page), 'Work on this'), button(page, 'Next round'), link(page, 'Done'));
    await expectAccessible(page, 'main');
    await retry.click();
    await solve(page, 'c201');
    await onward(page).click();
    await link(page, 'Done').click();
    await expect(link(page, /^Today’s five/)).toBeInViewport({ ratio: 0.9 });
  });
}

test('Today’s five has a turning point from a game just played, and ends on the week', async ({ page, context }) => {
  // A2 captures five stones. After A6, B sows them to safety.
  const position = '0.1.0.0.0.2.20-0.0.0.5.0.0.20-a';
  await addLayoutChecks(context);
  await page.setViewportSize(SMALL[0]);
  await page.goto(`/play/?position=${position}&opponent=rung-8`);
  await pit(page, 'A6').click();
  const review = link(page, 'See the review');
  await expect(async () => {
    await page
      .getByRole('button', { name: /^A\d, your pit, [1-9]/ })
      .first()
      .click({ timeout: 500 })
      .catch(() => undefined);
    await expect(review).toBeVisible({ timeout: 500 });
  }).toPass();
  await review.click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goto('/');
  await link(page, /^Today’s five/).click();
  await expect(page.locator('.puzzle-label')).toHaveText('Puzzle of the day');
  for (let done = 1; done <= 4; done++) {
    await onward(page).click();
    await expect(page.locator('.place .done')).toHaveCount(done);
  }
  await expect(page.locator('.puzzle-label')).toHaveText('From your own game');
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-position', position);
  await pit(page, 'A2').click();
  await expectResult(card(page), 'solved');
  await onward(page).click();
  const week = page.getByRole('img', { name: 'You finished a round on 1 of the last seven days' });
  for (const viewport of SMALL) {
    await page.setViewportSize(viewport);
    await expectInView(page, week, button(page, 'Try puzzle 1 again'), link(page, 'Done'));
  }
  await expectAccessible(page, 'main');
  await link(page, 'Done').click();
  await expect(page.locator('#puzzle')).toHaveText('Practice Next round');
});

test('sideways, an alert about storage leaves the board’s buttons in view', async ({ page }) => {
  await page.setViewportSize(SMALL[2]);
  await page.goto('/play/');
  await ready(pit(page, 'A3'));
  await fillStorage(page);
  await pit(page, 'A3').click();
  await expect(page.getByRole('alert').filter({ visible: true })).toBeInViewport();
  for (const name of ['Undo', 'Hint']) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await button(page, name).click({ trial: true });
  }
});
