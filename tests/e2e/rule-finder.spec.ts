import { PHONE, button, expect, expectAccessible, expectPosition, test } from './support/fixtures';

const answer = (page, name) => page.locator('.picture-choice', { hasText: name }).click();

test('picked pictures name the rules, which can become the default', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/rules/');
  await answer(page, '5 stones');
  await button(page, 'Back').click();
  await expect(page.locator('[aria-pressed=true].picture-choice')).toContainText('5 stones');
  await expectAccessible(page, 'main');
  const answers = [
    '6 stones',
    'my right',
    'turn is over',
    'move again',
    'facing nothing',
    'No. It ends',
    'It is their row',
    'Yes, once',
  ];
  for (const name of answers) {
    await expect(page.locator('.picture-choice .board').first()).toBeInViewport();
    await answer(page, name);
  }
  await expect(page).toHaveURL('/how-to-play/?rules=vying');
  await page.goBack();
  await expect(page.locator('[aria-pressed=true].picture-choice')).toContainText('Yes, once');
  await page.goForward();
  await button(page, 'Make these my rules').click();
  await expect(page.locator('.save-rules')).toHaveText(/new games start with these rules/);
  await expectAccessible(page, 'main');

  await page.goto('/referee/?utm_source=mail');
  await expectPosition(page, '6.6.6.6.6.6.0-6.6.6.6.6.6.0-a');
  await page.goto('/referee/?moves=a3');
  await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
});
