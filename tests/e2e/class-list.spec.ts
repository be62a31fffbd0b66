import { button, expect, expectAccessible, ready, test } from './support/fixtures';

const LIST = 'Quiz;Essay;Test;Project;Homework;Surname;First name\r\n7;7;7;7;7;Núñez;José\r\n8;8;8;8;8;O’Neil;Zoë\r\n';
const box = (page, name) => page.getByRole('checkbox', { name, exact: true });

test.use({ viewport: { width: 360, height: 560 } });

test.beforeEach(async ({ page }) => {
  await page.goto('/teachers/class/');
  await ready(button(page, 'Class list'));
  await button(page, 'Class list').click();
});

test('a file is read in each encoding that Excel saves', async ({ page }) => {
  for (const buffer of [
    Buffer.from(`\uFEFF${LIST}`),
    Buffer.from(`\uFEFF${LIST}`, 'utf16le'),
    Buffer.from(LIST.replace('’', '\x92'), 'latin1'),
  ]) {
    await page.getByLabel('Names', { exact: true }).fill('');
    await page.locator('dialog [type=file]').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
    await expect(page.locator('dialog .notice')).toHaveText('José Núñez and Zoë O’Neil');
  }
});

test('on a small phone the names are in sight, and a keyboard can tick and save', async ({ page }) => {
  await page.keyboard.insertText(LIST);
  await expect(page.getByRole('cell', { name: 'Núñez', exact: true })).toBeInViewport({ ratio: 0.9 });
  await expect(button(page, 'Save 2 students')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, 'dialog[open]');

  await page.getByLabel('Column 7').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(box(page, 'José Núñez')).not.toBeChecked();
  await page.keyboard.press('Enter');
  await expect(page.locator('.added')).toContainText('with 1 new student');
});
