import { pathTo, wordsFor } from './support/words';
import { PHONE, button, expect, expectAccessible, pit, test } from './support/fixtures';
import { breakWorkers } from './support/play';
import { expectStep, step } from './support/player';
import { sampledLocales } from './support/sample';

const values = (page) =>
  expect.poll(() =>
    step(page)
      .locator('.label b')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.text)),
  );

for (const locale of sampledLocales) {
  test(`the explorer values every move, and marks an estimate (${locale})`, async ({ page }) => {
    const t = wordsFor(locale);
    await page.setViewportSize(PHONE);
    await page.goto(pathTo(locale, '/learn/openings/#explorer'));
    await expectStep(page, 'explorer');
    await values(page).toEqual(['−14', '−10', '+8', '−2', '−8', '+4']);
    await expect(pit(step(page), 'A3')).toHaveAccessibleName(new RegExp(t.explorer.wins({ side: 'A', count: 8 })));
    await expectAccessible(page);

    await pit(step(page), 'A1').click();
    await expect(pit(step(page), 'B3').locator('.best')).toHaveAttribute('data-text', '+14');
    await button(page, t.game.undo()).click();
    for (const label of ['A2', 'B6', 'A1', 'B5', 'A2']) await pit(step(page), label).click();
    await values(page).toEqual(Array(5).fill(expect.stringMatching(/^≈/)));
    await expect(step(page).getByRole('status')).toHaveText(t.explorer.guess({ pit: 'B6', side: 'B' }));
    await step(page).getByRole('link', { name: t.site.analyze() }).click();
    await expect(page).toHaveURL(/analysis.*moves=a2.b6.a1.b5.a2$/);
  });
}

test('the explorer says when it cannot value a move, and tries again', async ({ page, context }) => {
  await breakWorkers(context);
  await page.goto('/learn/openings/#explorer');
  await pit(step(page), 'A3').click();
  await expect(step(page).getByRole('alert')).toContainText('The moves could not be valued.');
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await values(page).toEqual(['−6', '0', '+2', '+4', '+8']);
});

test('the hint agrees with the explorer', async ({ page }) => {
  await page.goto('/play/');
  await button(page, 'Hint').click();
  await expect(page.locator('.prompt')).toContainText(/Try A3.*With perfect play.* 8/);
});
