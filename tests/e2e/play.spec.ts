import { formatPosition, parseLink, replay } from '../../src/engine';
import { PHONE, button, expect, expectAccessible, expectPosition, more, pit, test } from './support/fixtures';
import {
  START,
  breakWorkers,
  expectHeld,
  holdWorkers,
  hurry,
  linkOf,
  moves,
  openPlay,
  playOn,
  positionOn,
  shown,
} from './support/play';
import { prompt, releaseWorkers, status, table } from './support/play';
import { BUDGET, watchWeight } from './support/weight';

test.beforeEach(({ context }) => hurry(context));

/** The game's link replays, by the engine, to the final board that is shown. */
async function expectFinished(page) {
  await expect(status(page)).toContainText(/(wins?|tie), \d+.*the game is over/);
  // The link and the list follow the board by a moment.
  await expect(async () => {
    const link = await linkOf(page);
    const parsed = parseLink(link.split('?')[1]);
    const end = parsed.ok && replay(parsed.value);
    expect(end.position.turn).toBe('end');
    await expectPosition(page, formatPosition(end.position));
    await expect(moves(page)).toHaveCount(end.steps.length);
  }).toPass();
  await page.keyboard.press('Escape');
}

test('a first game on a phone, through a reload, to its review', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const weigh = watchWeight(page);
  await openPlay(page);
  await expectPosition(page, START);
  await expect(table(page)).toContainText(/Chick.*Standard rules/);
  await expect(status(page)).toBeInViewport({ ratio: 1 });

  await playOn(page, 1);
  await expect(page.locator('.move-list')).toContainText('You sowed 4 stones from A1.');
  await expect(status(page)).toContainText('Chick sowed');
  await playOn(page, 3);
  const position = await positionOn(page);
  await page.reload();
  await expectPosition(page, position);
  const inPlay = await weigh();
  expect(inPlay.scripts).not.toContain('Review');
  expect(inPlay.script).toBeLessThanOrEqual(BUDGET.script);

  await playOn(page);
  await expectFinished(page);
  await button(page, 'See the review').click();
  await expect(page.getByRole('img', { name: /chart of who would win/ })).toBeInViewport({ timeout: 60_000 });
  await page.goBack();
  await expect(table(page).getByRole('heading')).toBeInViewport();

  expect((await weigh()).scripts).toMatch(/solver\.worker/);

  // The language switch copies the address.
  const link = await linkOf(page);
  await expect(page).toHaveURL(link);
  await page.keyboard.press('Escape');

  await button(page, 'Rematch').click();
  await expect(page).toHaveURL('/play/');
  await expectPosition(page, START);
  await expect(page.locator('#review')).toHaveCount(0);
});

test('a whole Vying game, in which the reader swaps and keeps the bottom row @full', async ({ page }) => {
  await openPlay(page, '?rules=vying&opponent=medium&seat=second');
  await expect(prompt(page)).toContainText('Will you swap?');
  await expect(page.locator('.seat-0')).toHaveAccessibleName(/^B1, your pit/);
  await expectAccessible(page, '#table');
  const position = await positionOn(page);

  await holdWorkers(page);
  await button(page, 'Swap sides').click();
  await expectPosition(page, position);
  await expect(page.locator('.seat-0')).toHaveAccessibleName(/^A1, your pit/);
  await expect(page.locator('.seat-0')).toBeFocused();
  await expect(page.locator('.seat-6')).toHaveAccessibleName(/^Your store/);
  await releaseWorkers(page);

  await playOn(page, 0);
  await expect(button(page, 'Swap sides')).toHaveCount(0);
  await playOn(page);
  await expectFinished(page);
});

test('a friend is offered the swap in the same live region, and the focus goes to the row that moves', async ({
  page,
}) => {
  await openPlay(page, '?rules=vying&opponent=friend');
  const region = await prompt(page).elementHandle();
  await pit(page, 'A2').click();
  await expect.poll(() => region.textContent()).toContain('will you swap?');
  await button(page, 'Swap sides').press('Enter');
  await expect(pit(page, 'B1')).toBeFocused();
});

test('the computer swaps after a greedy opening', async ({ page }) => {
  await openPlay(page, '?pie=true&moves=a3.a6&seat=first');
  await expect(status(page)).toContainText('Chick used the pie rule and swapped');
  await expect(page.locator('.seat-0')).toHaveAccessibleName(/^B1, your pit/);
});

test('a whole Avalanche game, which the reader starts @full', async ({ page }) => {
  await openPlay(page);
  await button(page, 'New game').click();
  await page.getByLabel('Who starts').selectOption({ label: 'Chick' });
  await page.locator('dialog summary').click();
  await button(page, 'Avalanche').click();
  await expect(page.getByLabel('Who starts')).toHaveValue('first');
  await expectAccessible(page, 'dialog');
  await button(page, 'Start the game').click();
  await expect(table(page)).toContainText(/Chick.*Avalanche rules/);
  await playOn(page);
  await expectFinished(page);
});

test('two people play a whole game, and their names stay text', async ({ page }) => {
  await openPlay(page);
  await button(page, 'New game').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Two players' }).check();
  await dialog.getByLabel('Player 2’s name').fill('<b>Red</b>');
  await dialog.getByLabel('Who starts').selectOption({ label: '<b>Red</b>' });
  await dialog.getByLabel('Player 1’s name').press('Enter');
  await expect(status(page)).toHaveText('<b>Red</b> plays A and moves first.');
  await expect(pit(page, 'B1')).toHaveAccessibleName(/Player 1’s pit/);
  await playOn(page);
  await expectFinished(page);
});

test('undo while the computer thinks drops its reply', async ({ page }) => {
  await openPlay(page);
  await holdWorkers(page);
  await pit(page, 'A1').click();
  await expectHeld(page, 1);
  await expect(shown(page)).toHaveText('Chick is thinking…');
  await pit(page, 'B1').click();
  await expect(status(page)).toContainText('It is not your turn');

  await button(page, 'Undo').click();
  await releaseWorkers(page);
  // The hint is answered after anything that was asked before it.
  await button(page, 'Hint').click();
  await expect(prompt(page)).toContainText('Try A');
  await expectPosition(page, START);

  await button(page, 'Redo').click();
  await expect(status(page)).toContainText('Chick sowed');
});

test('a failed worker says so, and the game goes on after a retry', async ({ page, context }) => {
  await breakWorkers(context);
  await openPlay(page);
  await button(page, 'Hint').click();
  await expect(prompt(page)).toContainText('No hint was found');
  await pit(page, 'A1').click();
  await expect(page.getByRole('alert')).toContainText('could not find its move');
  await expect(moves(page)).toHaveCount(1);

  await context.unrouteAll();
  await button(page, 'Try again').click();
  await expect(status(page)).toContainText('Chick sowed');
});

test('the move list looks back without losing a move', async ({ page }) => {
  await openPlay(page, '?moves=a1.b1&seat=first');
  await moves(page).first().click();
  await expectPosition(page, '0.5.5.5.5.4.0-4.4.4.4.4.4.0-b');
  await page.reload();
  await expect(shown(page)).toHaveText('Move 1 of 2');
  await expect(moves(page)).toHaveCount(2);
  await button(page, 'Play on from here').click();
  await expect(status(page)).toContainText('Chick');
});

test('the computer waits for the reader’s move to be shown', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openPlay(page, '?moves=a1.b1&seat=first');
  await (await more(page)).getByLabel('Speed').selectOption('slow');
  await page.evaluate(async () => {
    document.querySelector<HTMLElement>('[aria-label^="A6,"]').click();
    while (!document.querySelector('.stage-sheet.playing')) await new Promise((resolve) => setTimeout(resolve));
    document.querySelector<HTMLElement>('[aria-label="Back one stone"]').click();
  });
  await page.getByLabel('Speed').selectOption('normal');
  await expect(shown(page)).toContainText('Paused');
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(moves(page)).toHaveCount(3);
  await button(page, 'Skip to the end').click();
  await expect(status(page)).toContainText('Chick');
});

test('a shuffled start is dealt the same way to both rows', async ({ page }) => {
  await openPlay(page);
  await page.evaluate(() => {
    let turn = 0;
    Math.random = () => (turn++ % 4) / 4;
  });
  await button(page, 'New game').click();
  await page.getByLabel('Shuffled start').check();
  await page.getByRole('dialog').locator('.main').click();
  await expectPosition(page, '6.6.1.5.5.1.0-6.6.1.5.5.1.0-a');
});

test('a game that is settled can be ended, and stays ended', async ({ page }) => {
  await openPlay(page, '?opponent=friend&position=1.2.0.2.3.1.24-2.1.3.0.1.2.6-a&moves=a5');
  await expect(table(page)).toContainText('more than half');
  await button(page, 'End the game now').click();
  await page.reload();
  await expect(table(page)).toContainText('wins, 25 to 6');
  await expect(page.locator('.score-bar strong')).toHaveText(['6', '25']);
});
