// Nothing that a reader made goes without their word, and the site says when it cannot save.
import { button, expect, expectPosition, ready, showMe, test } from './support/fixtures';

test('"Play it this way" goes Back to the board that was copied in', async ({ page }) => {
  const copied = '4.4.4.4.4.3.1-4.4.4.4.4.4.0-a';
  await page.goto(`/referee/?position=${copied}&moves=a1.b1`);
  await button(page, 'Play it this way').first().click();
  await expect(page).toHaveURL(/sowing=relay/);
  await page.reload();
  await page.goBack();
  await expect(page).toHaveURL(`/referee/?position=${copied}&rules=standard&moves=a1.b1`);
});

async function eraseInAnotherTab(page) {
  const other = await page.context().newPage();
  await other.goto('/learners/');
  for (const name of ['Erase my progress', 'Clear everything']) await button(other, name).click();
}

for (const [way, startOver] of [
  ['Erase my progress', eraseInAnotherTab],
  ['Redo this lesson', (page) => button(page, 'Redo this lesson').click()],
]) {
  test(`${way} puts away an answer that was shown`, async ({ page }) => {
    await page.goto('/learn/capture/?view=page');
    const exercise = page.locator('#capture-puzzle');
    await showMe(exercise);
    await expect(exercise.getByRole('status')).toContainText('Here is how');
    await ready(page.locator('.lesson-end'));
    await startOver(page);
    await expectPosition(exercise, '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a');
    await expect(exercise.getByRole('status')).not.toContainText('Here is how');
  });
}
