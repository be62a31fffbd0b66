import { formatPosition, parseLink, replay } from '../../src/engine';
import { PHONE, button, expect, expectAccessible, expectPosition, more, pit, test } from './support/fixtures';
import {
  START,
  holdWorkers,
  hurry,
  linkOf,
  moves,
  openPlay,
  playOn,
  positionOn,
  prompt,
  releaseWorkers,
  shown,
  status,
  table,
} from './support/play';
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
  expect(inPlay.script).toBeLessThanOrEqual(BUDGET.script);

  await playOn(page);
  await expectFinished(page);
  await page.getByRole('link', { name: 'See the review' }).click();
  await expect(page.getByRole('slider')).toBeInViewport({ timeout: 60_000 });
  await page.goBack();
  await expect(table(page).getByRole('heading')).toBeInViewport();

  expect((await weigh()).scripts).toMatch(/solver\.worker/);

  // The language switch copies the address.
  const link = await linkOf(page);
  expect(page.url()).toContain(link.split('?')[1]);
  await page.keyboard.press('Escape');

  await button(page, 'Rematch').click();
  await expect(page).not.toHaveURL(/moves=/);
  await expectPosition(page, START);
});

test('a whole Vying game, in which the reader swaps and keeps the bottom row @full', async ({ page }) => {
  await openPlay(page, '?rules=vying&opponent=medium&seat=second');
  await expect(prompt(page)).toContainText('Swap, and take their side?');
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
  await expect.poll(() => region.textContent()).toContain('swap, and take their side?');
  await button(page, 'Swap sides').press('Enter');
  await expect(pit(page, 'B1')).toBeFocused();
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
