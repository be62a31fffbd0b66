import { addLearner, chooseBackup, restore, savedBy } from './support/classroom';
import { button, expect, expectAccessible, expectResult, pit, test } from './support/fixtures';

const storage = (page) => page.evaluate(() => ({ ...localStorage }));

async function solve(page, id, label) {
  await page.goto(`/learn/capture/#${id}`);
  await pit(page.locator(`#${id}`), label).click();
  await expectResult(page.locator(`#${id}`), 'solved');
}

async function expectSolved(page, name, results) {
  await page.goto('/learners/');
  await button(page, name).click();
  await page.goto('/learn/capture/?view=page');
  for (const [id, result] of Object.entries(results)) {
    await page.locator(`#${id}`).scrollIntoViewIfNeeded();
    await expectResult(page.locator(`#${id}`), result);
  }
}

test('someone alone is never asked, and each of two learners has their own progress', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = () => sessionStorage.setItem('asked', 'yes')));
  await solve(page, 'capture-puzzle', 'A1');
  await page.goto('/');
  await expect(page.locator('.who:visible')).toHaveCount(0);

  await page.goto('/learners/');
  await addLearner(page, 'Green');
  await expect(page.locator('header .who')).toContainText('Green');
  await expect.poll(() => page.evaluate(() => sessionStorage.asked)).toBe('yes');
  await expectAccessible(page);
  await solve(page, 'round-the-board', 'A6');

  await expectSolved(page, 'Green', { 'round-the-board': 'solved', 'capture-puzzle': 'open' });
  await expectSolved(page, '🐢', { 'capture-puzzle': 'solved', 'round-the-board': 'open' });
});

test('a backup restores in a clean browser, and merges with what was done since', async ({ page, browser }) => {
  await page.goto('/learners/');
  await addLearner(page, 'Green');
  await solve(page, 'capture-puzzle', 'A1');
  await page.goto('/learners/');
  const backup = await savedBy(page, 'Save a backup');

  const other = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  await other.goto('/learners/');
  await restore(other, backup);
  await solve(other, 'round-the-board', 'A6');
  await other.goto('/learners/');
  await addLearner(other, 'Blue');
  await restore(other, backup);
  await expect(other.locator('.learner-list button')).toContainText(['Green', 'Blue', 'Add a learner']);
  await expectSolved(other, 'Green', { 'capture-puzzle': 'solved', 'round-the-board': 'solved' });
  await other.close();
});

test('a bad file is refused with its cause, and changes nothing', async ({ page }) => {
  await page.goto('/learners/');
  await addLearner(page, 'Green');
  const backup = await savedBy(page, 'Save a backup');
  const changed = (change) => JSON.stringify({ ...JSON.parse(backup), ...change });
  const crowd = Array.from({ length: 40 }, (_, id) => ({ id: String(id), name: '', picture: '🐢', records: {} }));
  const before = await storage(page);
  for (const [text, cause] of [
    ['name,score', 'not a Last Stone backup'],
    [backup.slice(0, -9), 'cut short'],
    [backup.padEnd(10_000_001), 'over 10 MB'],
    [changed({ learners: [{ id: 1 }] }), 'damaged'],
    [changed({ version: 99 }), 'newer version'],
    [changed({ learners: crowd }), 'more than 40 learners'],
  ]) {
    await chooseBackup(page, text);
    if (cause.includes('40')) await button(page, 'Restore').click();
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect.poll(() => storage(page)).toEqual(before);
  }
});

test('a run asks who is playing after a learner was chosen in another tab', async ({ page, context }) => {
  await page.goto('/learners/');
  await addLearner(page, 'Green');
  await addLearner(page, 'Blue');
  const [set, lesson] = [await context.newPage(), await context.newPage()];
  await set.goto('/set/?check=a');
  await button(set.locator('#who'), 'Blue').click();
  await lesson.goto('/learn/capture/?lessons=capture#capture-puzzle');
  await expect(lesson.locator('.stage-bar > a:visible')).toHaveAttribute('href', /\/set\//);

  await button(page, 'Green').click();
  for (const tab of [set, lesson]) await expect(tab.locator('#who')).toBeVisible();
});
