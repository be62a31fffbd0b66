// Nothing that a reader made goes without their word, and the site says when it cannot save.
import { solve } from './support/classroom';
import { brokenStorage } from './support/faults';
import {
  button,
  expect,
  expectAccessible,
  expectPosition,
  expectResult,
  pit,
  ready,
  showMe,
  test,
} from './support/fixtures';
import { openPlay } from './support/play';

const games = (page) => page.locator('.other-games li');

for (const [state, breakIt] of Object.entries(brokenStorage)) {
  test(`with storage ${state}, the site says so once it has something to save`, async ({ page }) => {
    await page.addInitScript(breakIt);
    await page.goto('/learn/capture/#capture-puzzle');
    await ready(page.locator('#capture-puzzle'));
    await expect(page.getByRole('alert')).toHaveCount(0);
    await pit(page.locator('#capture-puzzle'), 'A1').click();
    await expect(page.getByRole('alert')).toContainText(state === 'full' ? 'storage is full' : 'cannot save your work');
    await expectAccessible(page, '.page-notices');
    await button(page.getByRole('alert'), 'Close').click();
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test(`with storage ${state}, the finder does not claim to have saved`, async ({ page }) => {
    await page.addInitScript(breakIt);
    await page.goto('/rules/?rules=vying');
    await button(page, 'Make these my rules').click();
    await expect(page.getByRole('status')).toContainText('could not be saved');
  });
}

test('every unfinished game is kept, and its row tells it from the others', async ({ page }) => {
  for (const stones of [1, 2, 3, 4, 5, 6, 7]) {
    await openPlay(page, `?position=4.4.4.4.4.4.${stones}-4.4.4.4.4.4.0-a&opponent=friend`);
    await pit(page, 'A1').click();
  }
  await openPlay(page);
  await expect(games(page)).toHaveCount(7);
  expect(new Set(await games(page).allInnerTexts()).size).toBe(7);

  await button(games(page).first(), 'Remove').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(games(page)).toHaveCount(6);
});

test('a finished game can be looked at again', async ({ page }) => {
  await openPlay(page, '?position=0.0.0.0.0.1.25-0.2.0.1.0.2.17-a');
  await pit(page, 'A6').click();
  await openPlay(page);
  await page.getByRole('button', { name: 'Look back at this game' }).click();
  await expectPosition(page, '0.0.0.0.0.0.26-0.0.0.0.0.0.22-end');
});

test.describe('names belong to their game', () => {
  async function nameNewGame(page, names, answer) {
    await button(page, 'New game').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('radio', { name: 'Two players' }).check();
    for (const [place, name] of names.entries()) await dialog.getByLabel(`Player ${place + 1}’s name`).fill(name);
    await button(dialog, answer).click();
  }

  test.beforeEach(async ({ page }) => {
    await openPlay(page);
    await nameNewGame(page, ['Red', 'Blue'], 'Start the game');
    await pit(page, 'A3').click();
  });

  test('Cancel renames nobody', async ({ page }) => {
    await nameNewGame(page, ['Green', 'Gold'], 'Cancel');
    await page.reload();
    await expect(pit(page, 'A1')).toHaveAccessibleName(/Red’s pit/);
  });

  test('a resumed game has the names that it had', async ({ page }) => {
    await nameNewGame(page, ['Blue', 'Red'], 'Start the game');
    await games(page).getByRole('button').first().click();
    await expect(pit(page, 'Red’s store')).toHaveAccessibleName('Red’s store, 1 stone');
  });
});

test('"Play it this way" can be undone, back to the board that was copied in', async ({ page }) => {
  const copied = '4.4.4.4.4.3.1-4.4.4.4.4.4.0-a';
  await page.goto(`/referee/?position=${copied}&moves=a1.b1`);
  await page.locator('.other-results summary').click();
  await button(page, 'Play it this way').first().click();
  await expect(page).toHaveURL(/sowing=relay/);
  await page.reload();
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(`/referee/?position=${copied}&rules=standard&moves=a1.b1`);
});

test('a reload does not turn a miss into a first try', async ({ page }) => {
  await page.goto('/practice/?puzzle=capture-puzzle');
  await ready(page.locator('.exercise'));
  await pit(page, 'A2').click();
  await page.reload();
  await solve(page, 'capture-puzzle');
  await expectResult(page.locator('.exercise'), 'solved');
  const { missed } = await page.evaluate(() => JSON.parse(localStorage['last-stone:practice']));
  expect(missed).toMatchObject([{ id: 'capture-puzzle' }]);
});

for (const buttons of [['Erase my progress', 'Clear everything'], ['Redo this lesson']]) {
  test(`${buttons[0]} puts away an answer that was shown`, async ({ page }) => {
    await page.goto('/learn/capture/?view=page');
    const exercise = page.locator('#capture-puzzle');
    await showMe(exercise);
    await expect(exercise.getByRole('status')).toContainText('Here is how');
    await ready(page.locator('.lesson-end'));
    for (const name of buttons) await button(page, name).click();
    await expectPosition(exercise, '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a');
    await expect(exercise.getByRole('status')).not.toContainText('Here is how');
  });
}
