import {
  PHONE,
  board,
  button,
  expect,
  expectAccessible,
  expectPosition,
  expectResult,
  more,
  pit,
  ready,
  test,
} from './support/fixtures';
import { SMALL, addLayoutChecks, faultsOn } from './support/layout';
import { breakWorkers } from './support/play';
import { BUDGET, watchWeight } from './support/weight';

const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
const FACING_NOTHING = '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a';
const MEANT = '2.3.0.1.4.5.7-4.3.2.5.1.6.5-a';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const box = (page) => field(page, 'Paste a position or a link');
const status = (page) => page.locator('.stage').getByRole('status');
const ruling = (page) => page.locator('.said');
const turn = (page) => page.locator('[data-turn]');
const values = (page) =>
  expect.poll(() => page.locator('.label b').evaluateAll((all) => all.map(({ dataset }) => dataset.text)));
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
  for (const name of ['0', 'Cancel', 'Done']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await button(page, 'Done').click();

  await pit(page, 'A1').click();
  await expect(ruling(page)).toContainText('No capture: B5 is empty too, so the stone stays in A2.');
  const dissent = page.getByText('Another rule disagrees: Empty captures count');
  for (const part of [ruling(page), board(page), dissent]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-position]')).toHaveCount(1);
  await dissent.click();
  const other = page.getByRole('article');
  await expect(other).toBeInViewport();
  await expectAccessible(page, 'main');

  await button(other, 'Play it this way').click();
  const query = `?position=${FACING_NOTHING}&rules=standard&capture=empty&moves=a1`;
  await expect.poll(() => search(page)).toBe(query);
  await page.reload();
  await expectPosition(page, '0.0.0.0.2.0.21-3.0.0.0.0.2.20-b');
  expect(await button(page, 'Share').getAttribute('data-share')).toContain(`/embed/${query}`);
  await expect((await more(page)).getByRole('link', { name: 'against the computer' })).toHaveAttribute(
    'href',
    `/play/${query}`,
  );
  await page.goBack();
  await expectPosition(page, '0.1.0.0.2.0.20-3.0.0.0.0.2.20-b');
});

test('an Avalanche game is followed for three turns on a phone, and comes back later', async ({ page, context }) => {
  await addLayoutChecks(context);
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await page.getByRole('link', { name: /^Find the best turn/ }).click();
  await expect(turn(page)).toHaveAttribute('data-turn', 'a3.a6');
  await values(page).toEqual(['−14', '−10', '+8', '−2', '−8', '+4']);
  await expectAccessible(page);
  await button(page, 'Edit board').click();
  await expect(pit(page, 'A1')).toBeFocused();
  await page.keyboard.type('1 0 2 0 0 0 18 2 0 1 3 0 4 17 ');
  await button(page, 'Done').click();
  await page.getByRole('button', { name: /Standard rules/ }).click();
  await button(page, 'Avalanche').click();
  await button(page, 'Close').click();

  const mover = async () => (await board(page).getAttribute('data-position')).at(-1);
  for (const side of ['a', 'b', 'a']) {
    expect(await mover()).toBe(side);
    while ((await mover()) === side) {
      const before = await board(page).getAttribute('data-position');
      if (side === 'a') await expect(board(page).locator('.badge').first()).toBeVisible();
      else await expect(status(page)).toContainText('Their move');
      await (side === 'a' ? button(page, 'I played it') : page.locator('.hollow:has(.playable)').last()).click();
      await expect(board(page)).not.toHaveAttribute('data-position', before);
    }
  }
  await button(page, 'Undo').click();
  const position = await board(page).getAttribute('data-position');
  const other = await context.newPage();
  await other.goto('/best-turn/');
  await expectPosition(other, position);
  await expect(turn(other)).toHaveCount(1);
});

test('a long Avalanche turn comes four taps at a time, and fits small screens', async ({ page, context }) => {
  await addLayoutChecks(context);
  await page.goto('/es/best-turn/?rules=avalanche&upright=true');
  await expect(status(page)).toContainText('victoria segura');
  await page.setViewportSize(SMALL[0]);
  await expect(button(page, 'Ya lo jugué')).toBeInViewport({ ratio: 1 });
  expect(await faultsOn(page)).toEqual([]);
  while ((await board(page).getAttribute('data-position')).endsWith('-a')) {
    const before = await board(page).getAttribute('data-position');
    await button(page, 'Ya lo jugué').click();
    await expect(board(page)).not.toHaveAttribute('data-position', before);
  }
  await expect(board(page)).toHaveAttribute('data-position', /\.4\d-/);
});

test('a game is reviewed by keyboard on a wide screen', async ({ page, context }) => {
  const moves = 'a3.a2.b3.b4.a6.b2.b1.a5.b3.b6.a1.a5.a4.b4.a3.a5.a4.b5.a2.a5.a6.b3.a4.b5.b2.a1.b6.a3.a5.a4.b4.b6.b5';
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const current = page.locator('.move-tree [aria-current]');
  await page.setViewportSize({ width: 1440, height: 900 });
  await breakWorkers(context);
  await page.goto(`/analysis/?moves=${moves}&side=a`);
  await expect(page.getByRole('alert')).toContainText('The review could not be made');
  await context.unrouteAll();
  await button(page, 'Try again').press('Enter');
  await expect(status(page)).toContainText('Move 2: You', { timeout: 60_000 });
  await expect(pit(page, 'A2')).toHaveAccessibleName(/Played/);
  await expect(pit(page, 'A6')).toHaveAccessibleName(/A wins by 8, Better/);
  for (const part of [board(page), page.getByRole('slider'), button(page, 'Next'), current])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await button(page, 'Better').press('Enter');
  await expect(page.locator('.variation button').first()).toHaveText('A6');
  await button(page, 'Try it').press('Enter');
  await expect(page.locator('.exercise')).toBeVisible();
  await page.goBack();
  await button(page, 'Try it').press('Enter');
  await pit(page, 'A6').press('Enter');
  await expectResult(page.locator('.exercise'), 'solved');
  await button(page, 'Done').press('Enter');
  await expect(button(page, 'Next')).toBeFocused();
  await press('Enter');
  await expect(status(page)).toContainText('Move 5: You');

  await press('ArrowLeft', 'ArrowLeft');
  await expect(current).toHaveText('A2?');
  await current.focus();
  await press('ArrowDown');
  await expect(page.locator('.variation [aria-current]')).toBeFocused();
  await press('ArrowUp', 'End');
  await expect(page).toHaveURL(new RegExp(`moves=${moves}&`));
  await page.getByRole('slider').click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuenow', /^1\d$/);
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
  await expect(status(page)).toContainText('48 stones in all.');
  expect(search(page)).toBe('');
  await expectAccessible(page, 'main');
  await button(page, 'Swap stores').click();
  await button(page, 'Yes').click();
  await expect.poll(() => search(page)).toContain(MEANT);
  await expect(board(page)).toBeInViewport();

  await button(await more(page), 'Copy as text').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.goto('/referee/?rules=avalanche');
  await ready(box(page));
  await box(page).press('ControlOrMeta+v');
  await expect.poll(() => search(page)).toBe(`?position=${MEANT}&rules=standard`);
});

test('a refusal’s cause is in view', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/referee/');
  await read(page, 'A3 A6 B2 B2 A1');
  await expect(page.getByText('Move 4, B2, is illegal')).toBeInViewport({ ratio: 1 });
  await read(page, 'Store (3) 3 1 2 4 Store (6)\n2 5 1 4');
  await expect(page.getByText('This has 10 numbers.')).toBeInViewport({ ratio: 1 });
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

test('a ruling loads no solver, and an estimate is marked while the search goes on', async ({ page }) => {
  const weigh = watchWeight(page);
  await page.goto('/referee/?stones=6');
  await pit(page, 'A2').click();
  expect((await weigh()).scripts).not.toContain('solver.worker');
  await page.getByRole('radio', { name: 'Best turn' }).check();
  await values(page).toEqual(Array(6).fill(expect.stringMatching(/^≈/)));
  await expect(page.getByRole('progressbar', { name: 'Thinking on…' })).toBeVisible();

  const { scripts, script } = await weigh();
  expect(scripts).toContain('solver.worker');
  expect(script).toBeLessThanOrEqual(BUDGET.script);
});

test('the swap is offered once, and kept in the address', async ({ page }) => {
  await page.goto('/referee/?pie=true&moves=a3.a6');
  await button(page, 'Swap sides').click();
  await expect(status(page)).toContainText('swapped sides');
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
    ['4 4 9', 'This has 3 numbers'],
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

test('a refused link keeps its address, and can be corrected', async ({ page }) => {
  const given = `position=${FACING_NOTHING}&rules=oware`;
  await page.goto(`/referee/?${given}`);
  await expect(page.getByRole('alert')).toContainText('“oware” is an unknown choice for “rules”');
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
