// A merge keeps the better of two results, damage costs only the damaged entry, and a backup holds everything.
import { store } from './support/faults';
import { button, expect, test } from './support/fixtures';

const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);

test('in the footer, adding a learner erases nobody, and what erases says so', async ({ page }) => {
  await store(page, { 'last-stone:progress': { version: 1, solved: ['capture-puzzle'] } });
  await page.goto('/');
  await expect(page.locator('.site-footer button:visible')).toHaveText(['Erase my progress']);
  await page.getByRole('link', { name: 'Add a learner', exact: true }).click();
  await expect(button(page, 'Add a learner')).toBeVisible();
  await expect.poll(() => stored(page, 'last-stone:progress')).toMatchObject({ solved: ['capture-puzzle'] });
});
