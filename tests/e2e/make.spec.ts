import { PHONE, button, expect, expectAccessible, expectResult, more, pit, ready, test } from './support/fixtures';

const POSITION = '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a';
const LINE = '<b>Look</b> at A3 & ¿qué pasa?';
const link = (page, name) => page.getByRole('link', { name });
const question = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });

test('an exercise is made from a game, missed by a pupil, and found in the grid and on the key', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`/play/?position=${POSITION}&opponent=rung-1`);
  await link(await more(page), 'Make it an exercise').click();
  await expect(question(page, 'The final score')).toContainText('No pit ends the game.');
  await question(page, 'A capture').click();
  await page.getByLabel('A line from you').fill(LINE);
  await pit(page.locator('#preview'), 'A1').click();
  await expectResult(page.locator('#preview'), 'solved');
  await button(page, 'Save and add to the set').click();
  await button(page, 'More like this').click();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Your set: 3 exercises' })).toBeVisible();
  await expectAccessible(page);
  const set = await page.getByLabel('Link', { exact: true }).inputValue();

  await page.goto(set);
  const exercise = page.locator('.exercise');
  await expect(exercise.locator('q')).toHaveText(LINE);
  await pit(exercise, 'A4').click();
  await expectResult(exercise, 'missed');
  for (const number of [1, 2, 3]) {
    await expect(page.locator('.set-place p')).toHaveText(`Puzzle ${number} of 3`);
    await button(page, 'Skip').press('Enter');
  }
  await page.getByRole('textbox').fill('Blue');
  await link(page, 'Link for the teacher').click();
  await button(page, 'I am the teacher. Add it here').press('Enter');
  await expect(page.getByRole('row', { name: /Blue/ })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('empty');
  await expect(link(page, 'Make a follow-up set')).toHaveAttribute('href', /puzzles=f15/);

  await page.goto(set.replace('/set/', '/print/worksheet/'));
  await expect(page.locator('.worksheet-page q')).toHaveText(LINE);
  await expect(page.locator('.worksheet-key li strong').first()).toHaveText('A1');

  await page.goto('/teachers/make/');
  await expect(page.getByRole('heading', { name: 'Your set: 3 exercises' })).toBeVisible();
  await button(page, 'Start a new set').click();
  await button(page, 'Delete').press('Enter');
  await button(page, 'Deleted. Put it back').press('Enter');
  await page.reload();
  await expect(page.locator('.made-list q')).toHaveText(LINE);
});

test('a win is proved for whoever is to move, and a pupil’s device proves it again', async ({ page }) => {
  await page.goto('/teachers/make/?position=0.0.0.0.1.0.19-0.0.9.1.0.3.15-b');
  await expect(question(page, 'A win')).toHaveText('A win');
  await question(page, 'A win').click();
  await button(page, 'Save and add to the set').click();
  await page.goto(await link(page, 'A win').getAttribute('href'));
  await expect(page.locator('[data-position]')).toHaveAttribute('data-position', '0.0.9.1.0.3.15-0.0.0.0.1.0.19-a');
  await expect(page.getByRole('heading')).toHaveText('Win this game against perfect replies.');
});

test('the pad changes the board, and Cancel does not', async ({ page }) => {
  await page.goto('/teachers/make/');
  await ready(button(page, 'Edit board'));
  for (const [way, count] of [
    ['Cancel', 4],
    ['Done', 6],
  ]) {
    await button(page, 'Edit board').press('Enter');
    await button(page, '6').click();
    await button(page, way).click();
    await expect(page.locator('[data-position]')).toHaveAttribute('data-position', new RegExp(`^${count}.4`));
  }
});
