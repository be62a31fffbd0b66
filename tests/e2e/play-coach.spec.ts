import {
  PHONE,
  button,
  expect,
  expectAccessible,
  expectPosition,
  expectResult,
  more,
  pit,
  test,
} from './support/fixtures';
import { START, breakWorkers, moves, openPlay, prompt, status, table } from './support/play';

test('a preview comes by pointing and by focus, and Enter plays', async ({ page }) => {
  await openPlay(page);
  await pit(page, 'A1').hover();
  await expect(prompt(page)).toHaveText('From A1, the last stone falls in A5.');
  await expect(pit(page, 'A5').locator('.target')).toBeVisible();
  await pit(page, 'A2').press('ArrowRight');
  await expect(prompt(page)).toHaveText('From A3, the last stone falls in your store. That earns an extra turn.');
  await page.keyboard.press('Enter');
  await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: PHONE });

  test('holding a pit previews it, and a tap plays it', async ({ page, context }) => {
    await openPlay(page);
    const { x, y } = await pit(page, 'A3').boundingBox();
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 40 }] });
    await expect(prompt(page)).toContainText('That earns an extra turn. Tap it to sow.');
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(prompt(page)).toContainText('Tap it to sow.');
    await expectPosition(page, START);

    await pit(page, 'A3').tap();
    await expect(status(page)).toContainText('You sowed 4 stones from A3.');
    await expect(moves(page)).toHaveCount(1);
  });
});

test('a turning point is explained, retried and linked to its lesson', async ({ page, context }) => {
  await breakWorkers(context);
  await page.setViewportSize({ width: 320, height: 640 });
  await openPlay(page, '?position=0.0.1.0.0.4.18-1.2.4.0.0.1.18-a&moves=a6.b1.a3');
  await button(page, 'See the review').click();
  const review = page.locator('#review');
  await expect(review.getByRole('alert')).toContainText('The review could not be made');
  await context.unrouteAll();
  await button(review, 'Try again').click();

  await expect(review.locator('.stage-sheet.good')).toBeVisible();
  await button(review, 'Next').click();
  await page.reload();
  await expect(review.locator('[data-reply]')).toContainText('A capture was waiting');
  await expect(review.locator('.said > [aria-hidden]')).toHaveText('This pit wins 5 stones.');
  await expect(review.locator('.arrow')).toHaveCount(1);
  await expectAccessible(page);
  await button(review, 'All moves').click();
  await expect(review.getByRole('row').nth(2)).toHaveText('1. A6Chick by 7');
  await button(review, 'Close').click();
  await expect((await more(review)).getByRole('link').first()).toHaveAttribute('href', '/learn/capture/');
  await page.keyboard.press('Escape');

  await button(review, 'Try it').click();
  await pit(review, 'A3').click();
  await expectResult(review.locator('.exercise'), 'solved');
  await button(review, 'Done').click();
  await expect(table(page).locator('.main')).toHaveText('Play Rabbit');
  await expect(table(page)).toContainText('Only a practice game');
  await expectAccessible(page);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
