import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { allCures } from '../../../src/content/cures/allCures';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { THEMES } from '../../../src/content/puzzles/themes';
import { drillFor } from '../../../src/tutor';
import { button, expect, give, ready } from './fixtures';
import { wordsFor } from './words';

export { codeFor, linkFor, puzzleIds } from '../../unit/support/links';

export async function solve(root, id) {
  const puzzle = [...THEMES.flatMap(puzzlesOf), ...allCures].find((each) => each.id === id);
  for (const answer of drillFor(puzzle).solution()) await give(root.locator(`#${id}`), answer);
}

/** What a camera would read from a screenshot. */
export async function scan(target) {
  const { data, width, height } = PNG.sync.read(await target.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: 'dontInvert' })?.data;
}

/** From a list of learners. The new one is then playing. */
export async function addLearner(page, name) {
  await button(page, 'Add a learner').click();
  await page.getByLabel('Nickname (optional)').fill(name);
  await button(page, 'Save').click();
}

/** On the learners' page. */
export async function chooseBackup(page, text) {
  await ready(button(page, 'Restore a backup'));
  await page.locator('[type=file]').setInputFiles({ name: 'backup.json', mimeType: '', buffer: Buffer.from(text) });
}

export async function restore(page, text) {
  await chooseBackup(page, text);
  await button(page, 'Restore').click();
  await expect(page.getByRole('status')).toContainText('is restored');
}

/** The text of the file that a button saves. */
export async function savedBy(page, name, root = page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(root, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** The class grid's cells. */
export const rowsOf = (page) =>
  page
    .locator('.class-grid tbody tr:visible')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

export async function preview(page, text, t = wordsFor('en')) {
  await ready(page.locator('.collector'));
  if (await page.locator('textarea').isHidden()) await button(page, t.collect.paste()).click();
  await page.locator('textarea').fill(text);
}

export async function paste(page, text, t) {
  await preview(page, text, t);
  await page.locator('.preview .main').click();
}

export async function type(page, name, code) {
  await page.getByLabel('Student', { exact: true }).fill(name);
  await page.getByLabel('Code', { exact: true }).fill(code);
  await page.keyboard.press('Enter');
}
