import { PHONE, expect, expectPosition, pit, test } from './support/fixtures';
import { START, moves, openPlay, prompt, status } from './support/play';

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
