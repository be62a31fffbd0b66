import { PHONE, board, button, expect, expectAccessible, expectPosition, pit, ready, test } from './support/fixtures';
import { BUDGET, watchWeight } from './support/weight';

const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
const FACING_NOTHING = '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a';
const MEANT = '2.3.0.1.4.5.7-4.3.2.5.1.6.5-a';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const box = (page) => field(page, 'Paste a position or a link');
const status = (page) => page.locator('.stage').getByRole('status');
const ruling = (page) => page.locator('.ruling');
const paste = async (page, text) => {
  await ready(box(page));
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box(page).press('ControlOrMeta+v');
};
const search = (page) => new URL(page.url()).search;
const read = async (page, text) => {
  await box(page).fill(text);
  await button(page, 'Show this board').click();
};

test('a board is tapped in on a phone, and its dispute is settled', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/referee/');
  for (const key of '1 0 0 0 2 0 +10 +10 0 3 0 0 0 0 2 +10 9'.split(' ')) await button(page, key).click();
  await expect(status(page)).toContainText('47 stones in all. That is unusual');
  await pit(page, 'Player B’s store').click();
  for (const key of ['+10', '+10', '0']) await button(page, key).click();
  await expect(status(page)).toHaveText('48 stones in all.');
  await expect(page.locator('[data-position]')).toHaveCount(1);
  await expectAccessible(page, 'main');
  await button(page, 'Done').click();

  await pit(page, 'A1').click();
  await expect(ruling(page)).toContainText('No capture: B5 is empty too, so the stone stays in A2.');
  const dissent = page.getByText('Another rule disagrees: Empty captures count');
  for (const part of [ruling(page), board(page), dissent]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-position]')).toHaveCount(1);
  await dissent.click();
  const other = page.getByRole('article');
  await expectPosition(other, '0.0.0.0.2.0.21-3.0.0.0.0.2.20-b');
  await expectAccessible(page, 'main');

  await button(other, 'Play it this way').click();
  const query = `?position=${FACING_NOTHING}&rules=standard&capture=empty&moves=a1`;
  await expect.poll(() => search(page)).toBe(query);
  await page.reload();
  await expectPosition(page, '0.0.0.0.2.0.21-3.0.0.0.0.2.20-b');
  await expect(page.getByRole('link', { name: 'against the computer' })).toHaveAttribute('href', `/play/${query}`);
  expect(await button(page, 'Share').getAttribute('data-share')).toContain(`/embed/${query}`);
  await button(page, 'Undo').click();
  await expectPosition(page, FACING_NOTHING);
});

test('typing moves on with a comma, a space or Enter, and an empty row is scored three ways', async ({ page }) => {
  await page.goto('/referee/');
  await ready(board(page));
  await pit(page, 'A1').click();
  await page.keyboard.type('0,0, 0 0\n0\n0\n23 3,0,0,2,0,0,20');
  await button(page, 'B moves').click();
  await expectPosition(page, '0.0.0.0.0.0.23-3.0.0.2.0.0.20-b');
  await button(page, 'Done').click();
  await expect(ruling(page)).toContainText('Game over: Player B wins, 25 to 23.');
  await expect(page.locator('.final-scores td')).toHaveText([
    'Player B wins, 25 to 23.',
    'Player A wins, 28 to 20.',
    'Player A wins, 23 to 20.',
  ]);
});

test('a paste is confirmed and corrected, and the site’s own text opens at once', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize(PHONE);
  await page.goto('/referee/');
  await paste(page, '| 6 | 1 | 5 | 2 | 3 | 4 |\n7 |   | 5\n| 2 | 3 | 0 | 1 | 4 | 5 |\nis that allowed??');
  for (const part of [page.getByText('Is this your board?'), button(page, 'Yes')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(status(page)).toContainText('48 stones in all. Not used: “is that allowed??”');
  expect(search(page)).toContain(START);
  await expectAccessible(page, 'main');
  await button(page, 'Swap stores').click();
  await button(page, 'Yes').click();
  await expect.poll(() => search(page)).toContain(MEANT);
  await expect(board(page)).toBeInViewport();

  await button(page, 'Copy as text').click();
  await button(page, 'Avalanche').click();
  await button(page, 'New game').click();
  await box(page).press('ControlOrMeta+v');
  await expect.poll(() => search(page)).toBe(`?position=${MEANT}&rules=standard`);
});

test('another reading is a picture away, and an illegal move’s cause is in view', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/referee/');
  await read(page, 'C F G');
  await button(page, 'Another way').click();
  await page.getByRole('button', { name: 'Moves: A3, A6, B6' }).click();
  await expect(page).toHaveURL(/moves=a3\.a6\.b6$/);
  await read(page, 'A3 A6 B2 B2 A1');
  await expect(page.getByText('Move 4, B2, is illegal')).toBeInViewport({ ratio: 1 });
  await read(page, 'Store (3) 3 1 2 4 Store (6)\n2 5 1 4');
  await expect(page.getByText('Numbers found: 3, 3, 1, 2, 4, 6, 2, 5, 1, 4.')).toBeInViewport({ ratio: 1 });
});

test('typed lines wait for the button', async ({ page }) => {
  await page.goto('/referee/');
  await ready(board(page));
  await box(page).pressSequentially('A 2 3 0 1 4 5 7\nB 4 3 2 5 1 6 5\nB’s turn');
  await expectPosition(page, START);
  await button(page, 'Show this board').click();
  await expectPosition(page, MEANT.replace(/a$/, 'b'));
});

test('a store that passes half is announced, and the game can end there', async ({ page }) => {
  await page.goto('/referee/?position=1.2.0.2.3.1.24-2.1.3.0.1.2.6-a');
  await pit(page, 'A5').click();
  await expect(status(page)).toContainText('more than half');
  await button(page, 'End the game now').click();
  await expect(page).toHaveURL(/stopped=true/);
  await page.reload();
  await expect(ruling(page)).toContainText('Game over: Player A wins, 25 to 6.');
});

test('every move is valued, and the values go when the board changes', async ({ page }) => {
  const weigh = watchWeight(page);
  await page.goto(`/referee/?position=${FACING_NOTHING}`);
  await button(page, 'What is best here?').click();
  const rows = page.locator('.best-moves tbody tr');
  await expect(rows).toHaveText([/^A1.*Exact$/, /^A5.*Exact$/]);
  await pit(page, 'A1').click();
  await expect(rows).toHaveCount(0);
  await read(page, '6.6.6.6.6.6.0-6.6.6.6.6.6.0-b');
  await button(page, 'What is best here?').click();
  await expect(rows).toHaveText(Array(6).fill(/^B\d.*Estimated$/));

  const { scripts, script } = await weigh();
  expect(scripts).toContain('solver.worker');
  expect(script).toBeLessThanOrEqual(BUDGET.script);
});

test('the swap is offered once, and kept in the address', async ({ page }) => {
  await page.goto('/referee/?pie=true&moves=a3.a6');
  await button(page, 'Swap sides').click();
  await expect(page.getByRole('status')).toContainText('swapped sides');
  await expect(button(page, 'Swap sides')).toHaveCount(0);
  await expect(page).toHaveURL(/moves=a3\.a6\.swap$/);
});

test('untidy text and links read as clean ones', async ({ page }) => {
  await page.goto(`/referee/?POSITION=${FACING_NOTHING.toUpperCase()}.&amp;utm_source=mail?authuser=0`);
  await expectPosition(page, FACING_NOTHING);
  await read(page, ' 4, 4,4,4,4,4, 0 / 4 4 4 4 4 4 0  A. ');
  await expectPosition(page, START);
  await read(page, `https://example.org/referee/?position=${FACING_NOTHING}&rules=Vying&fbclid=1#top`);
  await expect.poll(() => search(page)).toBe(`?position=${FACING_NOTHING}&rules=vying`);
});

test('bad text is named and kept, and the board stays', async ({ page }) => {
  await page.goto(`/referee/?position=${FACING_NOTHING}`);
  for (const [text, cause] of [
    ['4 4 4', 'This has 3 numbers'],
    ['4 4 -4 4 4 4 0 / 4 4 4 4 4 4 0', '“-4” is negative'],
    ['4 4 4.5 4 4 4 0 / 4 4 4 4 4 4 0', '“4.5” is a fraction'],
    ['?rules=oware', '“oware” is an unknown choice'],
    ['99.4.4.4.4.4.0-9.4.4.4.4.4.0', 'The limit is 144'],
    ['a1.'.repeat(2001), 'The limit is 2,000'],
  ]) {
    await read(page, text);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(box(page)).toHaveValue(text);
    await expectPosition(page, FACING_NOTHING);
  }
});

test('a 1 MB paste is refused as it arrives, and none of it is read', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/referee/?position=${FACING_NOTHING}`);
  await box(page).fill('1');
  await paste(page, START.padEnd(1e6));
  await expect(page.getByRole('alert')).toContainText('The limit is 10,000 characters');
  await expect(box(page)).toHaveValue('1');
  await expectPosition(page, FACING_NOTHING);
});

test('a refused link shows no board, keeps its address, and can be corrected', async ({ page }) => {
  const given = `position=${FACING_NOTHING}&rules=oware`;
  await page.goto(`/referee/?${given}`);
  await expect(page.getByRole('alert')).toContainText('“oware” is an unknown choice for “rules”');
  await expect(board(page)).toHaveCount(0);
  await expect(box(page)).toHaveValue(given);
  await expectAccessible(page, 'main');
  expect(search(page)).toBe(`?${given}`);
  await read(page, given.replace('oware', 'vying'));
  await expectPosition(page, FACING_NOTHING);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a move list opens up to its illegal move', async ({ page }) => {
  await page.goto('/referee/?moves=a3.a3.a1');
  await expect(page.getByRole('alert')).toContainText('Move 2, A3, is illegal: that pit was empty');
  await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
  await expect(page).toHaveURL(/moves=a3\.a3\.a1$/);

  await page.goto('/referee/?moves=a3.a6.b7');
  await expect(page.getByRole('alert')).toContainText('Move 3, “b7”, is not a move');
  await expectPosition(page, '4.4.0.5.5.0.2-5.5.5.5.4.4.0-b');
  expect(search(page)).toBe('?moves=a3.a6.b7');
});

test('markup in any parameter stays text', async ({ page }) => {
  for (const name of [
    'position',
    'moves',
    'rules',
    'stones',
    'capture',
    'end',
    'leftovers',
    'sowing',
    'pie',
    'extra',
  ]) {
    await page.goto(`/referee/?${name}=${encodeURIComponent('<img src=x onerror=alert(1)>')}`);
    await expect(page.getByRole('alert')).toContainText('<img');
    await expect(page.locator('img')).toHaveCount(0);
  }
});
