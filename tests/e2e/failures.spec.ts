// A failure is named, costs only the part that failed, and has a way out that works.
import { hold, store } from './support/faults';
import { PHONE, button, expect, expectPosition, pit, ready, test } from './support/fixtures';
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
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/puzzles=c102\.c103$/);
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

  test('of twenty Ws stays inside the screen', async ({ page }) => {
    await playAs(page, 'W'.repeat(20));
    await expect(status(page)).toContainText('WWW');
    const reply = status(page).locator('..');
    await expect.poll(() => reply.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await expect.poll(() => table(page).evaluate((root) => root.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  });
});

test('a lesson’s end whose script does not load says so, and still leads on', async ({ page, problems }) => {
  await page.route('**/_astro/LessonEnd.*', (request) => request.abort());
  await page.goto('/learn/capture/#after-a-capture');
  await button(page, 'Skip').click();
  await expect(said(page)).toContainText('did not load');
  await expect(page.locator('.lesson-end a.button', { hasText: 'Next' })).toBeInViewport();
  forgiveDownloads(problems);
});

test('a page whose words do not load says so', async ({ page, problems }) => {
  await page.route('**/_astro/en/*', (request) => request.abort());
  await page.goto('/play/');
  await expect(said(page)).toContainText('did not load');
  forgiveDownloads(problems);
});

test('the search works at an address with a doubled slash', async ({ page, baseURL }) => {
  await page.route(`${baseURL}//questions/`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: `${baseURL}/questions/` }) }),
  );
  await page.goto(`${baseURL}//questions/`);
  await page.getByRole('searchbox').fill('tie');
  await expect(page.locator('[data-found]').first()).toContainText('How it ends');
});
