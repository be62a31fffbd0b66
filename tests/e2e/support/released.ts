import { readFileSync } from 'node:fs';
import { expect, expectPosition, expectResult, more, pit } from './fixtures';

export const fixture = (name) => JSON.parse(readFileSync(`tests/released/${name}.json`, 'utf8'));

export async function chooseFirstLearner(page) {
  // Until the learners have been read, the first button is the one that adds a learner.
  const first = page.locator('.learner-list button:not(:last-child)').first();
  await first.click();
  await expect(first).toHaveAttribute('aria-current', 'true');
}

export async function expectReleasedData(page, origin = '') {
  await page.goto(`${origin}/learn/capture/?view=page`);
  await expectResult(page.locator('#capture-puzzle'), 'solved');
  await pit(page.locator('#round-the-board'), 'A6').click();
  await expect((await more(page.locator('#round-the-board'))).getByLabel('Speed')).toHaveValue('slow');
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('from-a-later-release');

  await page.goto(`${origin}/referee/`);
  await expectPosition(page, '3.3.3.3.3.3.0-3.3.3.3.3.3.0-a');

  await page.goto(`${origin}/practice/`);
  await expect(page.locator('#c103')).toBeVisible();
  await page.getByLabel('Levels: Find the capture').click();
  await expect(page.getByLabel('Level 1, 2/30 solved: Find the capture')).toBeVisible();

  await page.goto(`${origin}/play/`);
  await expectPosition(page, '4.4.0.5.5.0.2-5.5.5.5.4.4.0-b');
  await expect(pit(page, 'Blue’s store')).toHaveAccessibleName('Blue’s store, 2 stones');
  await expect(page.locator('.move-list button')).toHaveCount(4);

  await page.goto(`${origin}/set/?puzzles=c102.n101.w101&title=Room+4`);
  await expect(page.locator('.result-card .tally')).toHaveText(['1', '1', '0', '1']);
  await expect(page.getByText('Result card for Red')).toBeVisible();
}
