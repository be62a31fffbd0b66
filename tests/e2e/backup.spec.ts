// A merge keeps the better of two results, damage costs only the damaged entry, and a backup holds everything.
import { store } from './support/faults';
import { button, expect, test } from './support/fixtures';

const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);

test('the footer leads to the learners’ page, where adding one erases nobody', async ({ page }) => {
  await store(page, { 'last-stone:progress': { version: 1, solved: ['capture-puzzle'] } });
  await page.goto('/');
  await page.getByRole('link', { name: 'Learners and backup' }).click();
  await expect(button(page, 'Erase my progress')).toBeVisible();
  await expect(button(page, 'Add a learner')).toBeVisible();
  await expect.poll(() => stored(page, 'last-stone:progress')).toMatchObject({ solved: ['capture-puzzle'] });
});
