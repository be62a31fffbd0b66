import { PHONE, button, expect, expectPosition, test } from './support/fixtures';

const answer = (page, id) => page.locator(`.question:has(#${id})`);

test.use({ viewport: PHONE });

test('the index leads to a verdict, its board plays, and the other rule opens in the referee', async ({ page }) => {
  await page.goto('/questions/');
  await page.getByRole('link', { name: 'Facing pit is empty', exact: true }).click();
  const question = answer(page, 'empty-capture');
  await expect(question.locator('.verdict')).toBeInViewport({ ratio: 1 });
  await button(question, 'Watch the move').click();
  await expectPosition(question, '0.1.0.0.2.0.20-3.0.0.0.0.2.20-b');
  await question.getByRole('link', { name: 'Empty captures count' }).click();
  await expect(page).toHaveURL(/\/referee\//);
  await expectPosition(page, '0.0.0.0.2.0.21-3.0.0.0.0.2.20-b');
});

test('a link to a late question lands on it, and distant boards stay asleep', async ({ page }) => {
  await page.goto('/questions/#game-over');
  await expect(answer(page, 'game-over').locator('astro-island:not([ssr])')).toHaveCount(1);
  await expect(page.locator('#game-over')).toBeInViewport({ ratio: 1 });
  await expect(answer(page, 'game-over').locator('.verdict')).toBeInViewport({ ratio: 1 });
  await expect(answer(page, 'direction').locator('astro-island[ssr]')).toHaveCount(1);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every question has its verdict, its board, the move in words and who says otherwise', async ({ page }) => {
    await page.goto('/questions/');
    for (const part of ['.verdict', '[role=img]']) {
      await expect(page.locator(`.question ${part}`)).toHaveCount(await page.locator('.question-index li').count());
    }
    await expect(page.locator('.question:not(:has([role=status]:not(:empty))) h2')).toHaveText([/^How many stones/]);
    await expect(page.locator('.question:not(:has(.otherwise)) h2')).toHaveText([/^May I count/, /^Is my game Kalah/]);
    await expectPosition(answer(page, 'setup'), '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a');
    await expect(answer(page, 'leftovers').getByRole('img').first()).toHaveAccessibleName(/25/);
    await page.getByRole('link', { name: 'Leftover stones' }).click();
    await expect(answer(page, 'leftovers').getByRole('status')).toContainText('Your opponent wins, 25 to 23.');
  });
});
