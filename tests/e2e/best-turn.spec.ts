import { board, button, expect, expectAccessible, expectPosition, pit, ready, test } from './support/fixtures';
import { SMALL, addLayoutChecks, faultsOn } from './support/layout';
import { START } from './support/play';

const turn = (page) => page.locator('[data-turn]');
const numbers = (page) =>
  board(page)
    .locator('.badge')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.text));

test('it marks the best turn, plays it on request, and keeps in step with the opponent', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: /^Find the best turn/ }).click();
  await expect(turn(page)).toHaveAttribute('data-turn', 'a3.a6');
  expect(await numbers(page)).toEqual(['1', '2']);
  await expect(page.getByRole('status').first()).toContainText('Exact: with perfect play, you win by 8');
  await expectAccessible(page);
  await button(page, 'Watch').click();
  await expectPosition(page, '4.4.0.5.5.0.2-5.5.5.5.4.4.0-b');
  await button(page, 'Back to the taps').click();
  await expectPosition(page, START);

  await button(page, 'I played it').click();
  await page.reload();
  await expect(page.getByRole('status').first()).toContainText('Their move');
  await expect(turn(page)).toHaveCount(0);
  await pit(page, 'B1').click();
  await expect(turn(page)).toHaveAttribute('data-turn', /^a/);
  await button(page, 'Undo').click();
  await expect(page.getByRole('status').first()).toContainText('Their move');
});

test('a long Avalanche turn comes four taps at a time, and fits small screens', async ({ page, context }) => {
  await addLayoutChecks(context);
  await page.goto('/es/best-turn/?rules=avalanche&upright=true');
  await expect(page.getByRole('status').first()).toContainText('llega a 43');
  for (const size of SMALL) {
    await page.setViewportSize(size);
    expect(await faultsOn(page)).toEqual([]);
  }
  const moves = (await turn(page).getAttribute('data-turn')).split('.');
  for (let at = 0; at < moves.length; at += 4) {
    await expect(turn(page)).toHaveAttribute('data-turn', moves.slice(at).join('.'));
    await button(page, 'Ya lo jugué').press('Enter');
  }
  await expect(board(page)).toHaveAttribute('data-position', /\.43-/);
});

test('a board is copied with the referee’s pad, and Back returns to the one before', async ({ page }) => {
  await page.goto('/best-turn/');
  await button(page, 'Copy my board').click();
  await expect(pit(page, 'A1')).toBeFocused();
  await page.keyboard.type('0 0 0 3 2 1 20 1 0 0 0 2 0 19 ');
  await button(page, 'They move').click();
  await button(page, 'Done').click();
  await expectPosition(page, '0.0.0.3.2.1.20-1.0.0.0.2.0.19-b');
  await button(page, 'I move').click();
  await expect(turn(page)).toHaveAttribute('data-turn', /^a6\./);
  await page.goBack();
  await expectPosition(page, START);
});

test('the referee names the whole turn, and leads here for whoever moves', async ({ page }) => {
  await page.goto('/referee/?moves=a1');
  await ready(page.locator('.referee-board'));
  await button(page, 'What is best here?').click();
  await expect(page.locator('.best-moves')).toContainText('The best whole turn is B3, B6.');
  await page.getByRole('link', { name: 'See it on the board' }).click();
  await expect(turn(page)).toHaveAttribute('data-turn', 'b3.b6');
});

test('a followed game keeps its side in a second tab, comes back later, and undoes a whole press', async ({
  page,
  context,
}) => {
  await page.goto('/best-turn/');
  await button(page, 'I played it').click();
  await expect(page.getByRole('status')).toContainText('Their move');
  const other = await context.newPage();
  for (const link of [page.url(), '/best-turn/']) {
    await other.goto(link);
    await expect(other.getByRole('status')).toContainText('Their move');
  }
  await button(page, 'Undo').click();
  await expect(page.locator('[data-position]')).toHaveAttribute('data-position', '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a');
});

test('an upright board is copied on a phone with Done in sight', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto('/best-turn/?upright=true');
  await button(page, 'Copy my board').click();
  await expect(button(page, 'Done')).toBeInViewport({ ratio: 1 });
});
