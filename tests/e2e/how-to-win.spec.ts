import { PHONE, button, expect, expectAccessible, pit, test } from './support/fixtures';

test.use({ viewport: PHONE });

async function stageIn(page, section) {
  const stage = page.locator(`#${section} .stage`);
  await stage.scrollIntoViewIfNeeded();
  await expect(page.locator(`#${section} astro-island[ssr]`)).toHaveCount(0);
  return stage;
}

test('the search finds the page, and a whole game is guessed to its end', async ({ page }) => {
  await page.clock.install();
  await page.goto('/questions/');
  await page.getByRole('searchbox').fill('how do I win every time');
  await page.locator('[data-found^="/how-to-win/"] a').first().click();
  const stage = await stageIn(page, 'game');

  await pit(stage, 'A6').click();
  await expect(stage.locator('[data-reply]')).toContainText('that wins by 4. Another pit wins by 8.');
  await expect(button(stage, 'Take it back')).toBeInViewport();
  await expectAccessible(page);
  await button(stage, 'Take it back').click();

  for (const [turn, labels] of ['A3 A6', 'A2', 'A1 A6 A3', 'A3', 'A3', 'A1'].entries()) {
    await expect(async () => {
      await page.clock.runFor(1500);
      await expect(stage.locator('h3')).toHaveText(`Turn ${turn + 1} of 6`, { timeout: 100 });
    }).toPass({ intervals: [0] });
    for (const label of labels.split(' ')) await pit(stage, label).click();
  }
  await expect(stage.getByRole('heading', { name: 'You beat Fox!' })).toBeVisible();
});

test('against Elephant a slip is told at once and taken back, and the hint is the proved move', async ({ page }) => {
  await page.goto('/how-to-win/#elephant');
  const stage = await stageIn(page, 'elephant');
  await pit(stage, 'A1').click();
  await expect(stage.locator('[data-reply]')).toContainText('That move lets the win go.');
  await button(stage, 'Take it back').click();
  await button(stage, 'Hint').click();
  await expect(stage.locator('[data-reply]')).toContainText('Try A3.');
  await pit(stage, 'A3').click();
  await pit(stage, 'A6').click();
  await expect(stage.locator('[data-reply]')).toContainText('Elephant');
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /games|ladder/.test(key)))).toEqual([]);
});
