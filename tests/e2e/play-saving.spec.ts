import { PHONE, button, expect, expectAccessible, expectPosition, pit, test } from './support/fixtures';
import { START, moves, openPlay, positionOn, prompt, status } from './support/play';

// A3 earns an extra turn, so the computer stays out of these games.
const AFTER_A3 = '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a';

async function beginOwnGame(page) {
  await openPlay(page);
  await pit(page, 'A3').click();
  await expectPosition(page, AFTER_A3);
}

test('playing on in a link keeps both games', async ({ page }) => {
  await beginOwnGame(page);
  await openPlay(page, '?position=2.3.0.1.4.5.6-4.3.2.5.4.3.6-a&opponent=friend');
  await pit(page, 'A1').click();
  const linked = await positionOn(page);
  await expect(page).toHaveURL(/moves=a1/);
  await page.reload();
  await expectPosition(page, linked);

  await page.getByRole('button', { name: 'Back to my game' }).click();
  await expectPosition(page, AFTER_A3);
  await expect(page).toHaveURL('/play/');
  await page.getByRole('button', { name: 'Go on with this game' }).click();
  await expectPosition(page, linked);
});

test('settings and a new game do not destroy the game in progress', async ({ page }) => {
  await beginOwnGame(page);
  await page.getByLabel('Opponent').selectOption('rung-8');
  await button(page, 'New game').click();
  await page.locator('dialog summary').click();

  await button(page, 'Vying rules').click();
  await button(page, 'Cancel').click();
  await expectPosition(page, AFTER_A3);

  await button(page, 'New game').click();
  await button(page, 'Start the game').click();
  await expectPosition(page, START);
  await expect(button(page, 'New game')).toBeFocused();
  await expect.poll(() => page.evaluate(() => localStorage['laststone:learner:packed-games'])).toMatch(/ rung-8 l/);
  await page.getByRole('button', { name: 'Standard rules · Elephant · 1 move' }).click();
  await expectPosition(page, AFTER_A3);
});

test('a second tab resumes the game, and then each keeps its own', async ({ page, context }) => {
  await beginOwnGame(page);
  await page.getByLabel('Opponent').selectOption('friend');
  const other = await context.newPage();
  await openPlay(other);
  await pit(other, 'A6').click();
  await pit(page, 'A1').click();
  await Promise.all([page.reload(), other.reload()]);
  await expect(moves(page)).toHaveText([/A3/, /A1/]);
  await expect(moves(other)).toHaveText([/A3/, /A6/]);
  await expect(page.locator('.other-games li')).toHaveCount(1);

  await other.goto('/');
  await page.getByLabel('Player 1’s name').fill('Red');
  await page.locator('#erase-progress').click();
  await button(page, 'Clear everything').click();
  await expectPosition(page, START);
  await expect(page.getByLabel('Opponent')).toHaveValue('rung-1');
  await expect.poll(() => page.evaluate(() => [history.state.game, localStorage.length])).toEqual([undefined, 0]);
  await other.goBack();
  await expect(other.locator('astro-island[ssr]')).toHaveCount(0);
  await expectPosition(other, START);
});

test('a linked game keeps its declined swap, and is pointed to from a fresh board', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openPlay(page, '?rules=vying&moves=a1.a2&seat=second');
  await button(page, 'Stay as B').click();
  await page.reload();
  await expect(prompt(page)).toContainText('Watch out!');

  await openPlay(page);
  await expect(button(page, '1 unfinished game')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, '.play');
  await button(page, '1 unfinished game').click();
  await expect(page.locator('.other-games')).toBeFocused();
  await page.getByRole('button', { name: 'Go on with this game' }).click();
  await expect(prompt(page)).toContainText('Watch out!');
});

test('a new game takes the default rules, and corrupt data does no harm', async ({ page, context }) => {
  await context.addInitScript(() => {
    localStorage['last-stone:rules'] = '{"version":1,"rules":"stones=3"}';
    localStorage['last-stone:games'] = '{"version":1,"games":[{"link":"moves=zz","at":7,"isAside":false}]}';
  });
  await openPlay(page);
  await expectPosition(page, '3.3.3.3.3.3.0-3.3.3.3.3.3.0-a');
  await expect(page.locator('.other-games')).toHaveCount(0);
});

test('links that cannot be played as written say why', async ({ page }) => {
  await openPlay(page, '?opponent=<b>cat</b>');
  await expect(page.getByRole('alert')).toContainText('“<b>cat</b>” is an unknown choice for “opponent”');
  await openPlay(page, '?moves=a3.a3');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Move 2, A3, is illegal');
  await expectPosition(page, AFTER_A3);

  await openPlay(page, '?position=0.0.0.0.0.0.23-3.0.0.2.0.0.20-a');
  await expect(status(page)).toContainText('Chick wins, 25 to 23.');
});
