import { allCures } from '../../../src/content/cures/allCures';
import { wordsFor } from './words';
import { formatCode, resultRoute } from '../../../src/components/assignments/code';
import { readAssignment } from '../../../src/components/assignments/assignment';
import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { THEMES } from '../../../src/content/puzzles/themes';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { drillFor } from '../../../src/tutor';
import { button, expect, give, ready } from './fixtures';

export const MARKUP = `<img src=x onerror="alert(1)"> & </iframe>'s`;

/** Ids from every theme in turn, hardest first. */
export function puzzleIds(count) {
  const idAt = (index) => puzzlesOf(THEMES[index % THEMES.length]).at(-1 - Math.floor(index / THEMES.length)).id;
  return Array.from({ length: count }, (_, index) => idAt(index));
}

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

export function linkFor(query, name, run, marks) {
  const assignment = readAssignment(query).value;
  return resultRoute(assignment, formatCode(assignment, { run, marks }), name);
}

export const codeFor = (query, run, marks) => linkFor(query, '', run, marks).split('=').at(-1);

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
