import { button, expect, expectAccessible, expectResult, more, pit, test } from './support/fixtures';

const KEY = 'last-stone:progress';
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const listed = (page, lesson) => page.locator(`[data-stop="${lesson}"]`);

async function solve(page, [lesson, id, label]) {
  if (!page.url().includes(lesson)) await page.goto(`/learn/${lesson}/?view=page`);
  await pit(page.locator(`#${id}`), label).click();
  await expectResult(page.locator(`#${id}`), 'solved');
}

const capture = ['capture', 'capture-puzzle', 'A1'];
const opening = ['extra-turn', 'opening-move', 'A3'];

test('"Erase my progress" asks, then clears everything that is ours', async ({ page, context }) => {
  await solve(page, capture);
  await (await more(page.locator('#capture-puzzle'))).getByLabel('Speed').selectOption('Fast');
  await page.keyboard.press('Escape');
  await page.evaluate(() => localStorage.setItem('another-site', 'kept'));
  const other = await context.newPage();
  await other.goto('/learners/');
  await button(other, 'Erase my progress').click();
  await expectAccessible(other);
  await button(other, 'Cancel').click();
  await expect.poll(() => stored(page)).toContain('capture-puzzle');

  await button(other, 'Erase my progress').click();
  await button(other, 'Clear everything').click();
  await expectResult(page.locator('#capture-puzzle'), 'open');
  // The teacher's keys only tell an earlier release that the classes have moved.
  const keys = () => Object.keys(localStorage).filter((key) => !key.startsWith('laststone:teacher:class'));
  await expect.poll(() => page.evaluate(keys)).toEqual(['another-site']);
});

test('two tabs keep each other’s progress', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('/');
  await solve(page, capture);
  await expect(listed(other, 'capture')).toContainText('1 of 4 done');
  await solve(other, opening);
  expect(JSON.parse(await stored(other)).solved).toEqual(['capture-puzzle', 'opening-move']);
});
