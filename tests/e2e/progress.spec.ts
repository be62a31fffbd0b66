import { brokenStorage } from './support/faults';
import { button, expect, expectAccessible, expectResult, more, pit, ready, test } from './support/fixtures';

const KEY = 'last-stone:progress';
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const listed = (page, lesson) => page.locator(`.trail a[href="/learn/${lesson}/"]`);

async function solve(page, [lesson, id, label]) {
  if (!page.url().includes(lesson)) await page.goto(`/learn/${lesson}/?view=page`);
  await pit(page.locator(`#${id}`), label).click();
  await expectResult(page.locator(`#${id}`), 'solved');
}

const capture = ['capture', 'capture-puzzle', 'A1'];
const opening = ['extra-turn', 'opening-move', 'A3'];

test('progress is saved at once, by id, and shown after a reload', async ({ page }) => {
  await page.goto('/learn/capture/?view=page');
  await ready(page.locator('#capture-puzzle'));
  const saved = await pit(page.locator('#capture-puzzle'), 'A1').evaluate((target, key) => {
    target.click();
    return localStorage.getItem(key);
  }, KEY);
  expect(JSON.parse(saved)).toEqual({ version: 1, solved: ['capture-puzzle'] });
  await page.reload();
  await ready(page.locator('#capture-puzzle'));
  await expect(page.locator('#capture-puzzle').getByRole('img', { name: 'Solved' })).toBeVisible();
  await page.goto('/');
  await expect(listed(page, 'capture')).toContainText('1 of 4 done');
});

test('one lesson can be redone alone', async ({ page }) => {
  await solve(page, opening);
  await solve(page, capture);
  await ready(page.locator('.lesson-end'));
  await button(page, 'Redo this lesson').click();
  await expectResult(page.locator('#capture-puzzle'), 'open');
  expect(JSON.parse(await stored(page)).solved).toEqual(['opening-move']);
});

test('"Erase my progress" asks, then clears everything that is ours', async ({ page }) => {
  await solve(page, capture);
  await (await more(page.locator('#capture-puzzle'))).getByLabel('Speed').selectOption('Fast');
  await page.keyboard.press('Escape');
  await page.evaluate(() => localStorage.setItem('another-site', 'kept'));
  await button(page, 'Erase my progress').click();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect.poll(() => stored(page)).toContain('capture-puzzle');

  await button(page, 'Erase my progress').click();
  await button(page, 'Clear everything').click();
  await expectResult(page.locator('#capture-puzzle'), 'open');
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual(['another-site']);
});

test('two tabs keep each other’s progress', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('/');
  await solve(page, capture);
  await expect(listed(other, 'capture')).toContainText('1 of 4 done');
  await solve(other, opening);
  expect(JSON.parse(await stored(other)).solved).toEqual(['capture-puzzle', 'opening-move']);
});

test('data from a newer version is never overwritten', async ({ page }) => {
  const newer = '{"version":2,"solved":["opening-move"],"more":true}';
  await page.goto('/');
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, newer]);
  await solve(page, capture);
  await ready(page.locator('.lesson-end'));
  await button(page, 'Redo this lesson').click();
  await button(page, 'Erase my progress').click();
  await button(page, 'Clear everything').click();
  await expect.poll(() => stored(page)).toBe(newer);
});

const faults = {
  ...brokenStorage,
  'not JSON': (key) => localStorage.setItem(key, '{"version":1,"sol'),
  'the wrong shape': (key) => localStorage.setItem(key, '{"version":1,"solved":7}'),
};

for (const [state, breakIt] of Object.entries(faults)) {
  test(`a lesson works when storage is ${state}`, async ({ page }) => {
    await page.addInitScript(breakIt, KEY);
    await solve(page, capture);
    await ready(page.locator('.lesson-end'));
    await expect(page.locator('.lesson-end')).toContainText('3 steps are left');
    await button(page, 'Erase my progress').click();
    await button(page, 'Clear everything').click();
    await expect(page.locator('.lesson-end')).toContainText('4 steps are left');
  });
}
