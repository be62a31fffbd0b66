// A failure is named, costs only the part that failed, and has a way out that works.
import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { hold, store } from './support/faults';
import { PHONE, button, expect, expectPosition, expectResult, pit, ready, test } from './support/fixtures';
import { START, hurry, openPlay, status, table } from './support/play';

const said = (page) => page.getByRole('alert').filter({ hasText: /\S/ });
const allStored = (page) => page.evaluate(() => Object.values(localStorage).join());
const gameOf = (moves, at) => ({
  link: `position=${START}&rules=standard&moves=${moves}&opponent=friend&seat=first`,
  at,
  isAside: false,
});

/** The browser logs each failed download, which these tests cause. */
function forgiveDownloads(problems) {
  const others = problems.splice(0).filter((problem) => !/Failed to (load|fetch)|astro-island/.test(problem));
  problems.push(...others);
}

test('one bad game costs only itself, and is set aside', async ({ page }) => {
  await store(page, {
    'last-stone:games': { version: 1, games: [gameOf('a3', 1), gameOf('a2', null), gameOf('a1', 1)] },
  });
  await openPlay(page);
  await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
  await expect(page.locator('.other-games li')).toHaveCount(1);
  await expect(said(page)).toContainText('Some saved data could not be read');
  await expect.poll(() => allStored(page)).toContain('"at":null');
});

test('one bad miss erases no solved puzzle', async ({ page }) => {
  const solved = puzzlesOf('capture')
    .slice(0, 29)
    .map(({ id }) => id);
  await store(page, { 'last-stone:practice': { version: 1, solved, missed: [{ id: 'd101', wait: null }] } });
  await page.goto('/practice/');
  await expect(page.getByLabel('Level 1, 29/30 solved: Find the capture')).toBeVisible();
});

test('saved games never change under the key that the first release reads', async ({ page }) => {
  const released = { version: 1, games: [gameOf('a3', 1)] };
  await store(page, { 'last-stone:games': released });
  await openPlay(page);
  await pit(page, 'A1').click();
  await expect(status(page)).toContainText('from A1');
  await expect.poll(() => page.evaluate(() => JSON.parse(localStorage['last-stone:games']))).toEqual(released);

  // What "New learner" does in a tab of that release.
  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.startsWith('last-stone:') && localStorage.removeItem(key)),
  );
  await page.goto('/');
  await openPlay(page);
  await expectPosition(page, '0.5.1.6.6.5.1-4.4.4.4.4.4.0-b');
});

for (const [route, script, id] of [
  ['/learn/capture/#capture-puzzle', 'LessonExercise', 'capture-puzzle'],
  ['/practice/?puzzle=c102', 'Practice', 'c102'],
]) {
  test(`${route} says when its script did not load, and Reload cures it`, async ({ page, problems }) => {
    await page.route(`**/_astro/${script}.*`, (request) => request.abort());
    await page.goto(route);
    await expect(said(page)).toContainText('did not load');
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await button(page.locator(`#${id}`), 'Hint').click();
    await expect(page.locator(`#${id}`).getByRole('status')).toContainText('Hint 1');
    await expect(said(page)).toHaveCount(0);
    forgiveDownloads(problems);
  });
}

test.describe('a download that stalls', () => {
  const stallOnce = (page, url) => page.route(url, () => undefined, { times: 1 });

  test('is given up, and can be tried again', async ({ page }) => {
    await page.clock.install();
    await stallOnce(page, '**/chain.json');
    await Promise.all([page.waitForRequest('**/chain.json'), page.goto('/practice/?theme=chain')]);
    await page.clock.fastForward(20_000);
    await expect(said(page)).toContainText('did not download');
    await button(page, 'Try again').click();
    await expectResult(page.locator('#x101'), 'open');
  });

  test('is not waited for when its theme is picked again', async ({ page }) => {
    await stallOnce(page, '**/chain.json');
    await Promise.all([page.waitForRequest('**/chain.json'), page.goto('/practice/?theme=chain')]);
    await page.getByRole('link', { name: 'Extra turn chains', exact: true }).click();
    await expectResult(page.locator('#x101'), 'open');
  });
});

test('a script that is only slow takes back its alert', async ({ page }) => {
  await page.clock.install();
  const release = await hold(page, '**/_astro/Practice.*');
  await page.goto('/practice/', { waitUntil: 'domcontentloaded' });
  await page.clock.fastForward(20_000);
  await expect(said(page)).toContainText('did not load');
  release();
  await ready(page.locator('.practice'));
  await expect(said(page)).toHaveCount(0);
});

test('a teacher can try a failed download again', async ({ page, problems }) => {
  await page.route('**/puzzles/*.json', (route) => route.abort(), { times: 1 });
  await page.goto('/teachers/?puzzles=c102.c103');
  await expect(said(page)).toContainText('did not download');
  await button(page, 'Try again').click();
  await expect(page.getByLabel('Link for the class')).toHaveValue(/puzzles=c102\.c103$/);
  forgiveDownloads(problems);
});

test('when a new release has taken the solver away, the page offers the reload that helps', async ({
  page,
  context,
  problems,
}) => {
  await hurry(context);
  await openPlay(page);
  await context.route('**/solver.worker*', (route) => route.fulfill({ status: 404 }));
  await pit(page, 'A1').click();
  await expect(said(page)).toContainText('Reload the page');
  await context.unrouteAll();
  await button(page, 'Reload').click();
  await expect(status(page)).toContainText('Chick sowed');
  forgiveDownloads(problems);
});

test.describe('a name', () => {
  test.use({ viewport: PHONE });

  async function playAs(page, name) {
    await openPlay(page, '?opponent=friend');
    await page.getByLabel('Player 1’s name').locator('visible=true').fill(name);
    await pit(page, 'A3').click();
  }

  test('in Arabic is set apart from the words around it', async ({ page }) => {
    await playAs(page, 'أحمر');
    await expect(page.locator('[data-cell="6"]')).toHaveAttribute('aria-label', '\u2068أحمر\u2069’s store, 1 stone');
  });

  test('cannot reverse the story', async ({ page }) => {
    await playAs(page, 'Red\u202e');
    await expect(status(page)).toHaveText(/^Red sowed/);
  });

  test('of twenty Ws stays inside the screen', async ({ page }) => {
    await playAs(page, 'W'.repeat(20));
    await expect(status(page)).toContainText('WWW');
    const reply = status(page).locator('..');
    await expect.poll(() => reply.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await expect.poll(() => table(page).evaluate((root) => root.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  });
});
