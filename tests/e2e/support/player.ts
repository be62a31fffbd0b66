import { findExercise } from '../../../src/content/exercises';
import { drillFor } from '../../../src/tutor';
import { expect, expectResult, pit, ready } from './fixtures';

export const step = (page) => page.locator('[data-step]:visible');
export const mainButton = (page) => step(page).locator('.stage-sheet .main');

export async function expectStep(page, id) {
  await expect(step(page)).toHaveAttribute('data-step', id);
  await ready(step(page).locator('.stage'));
}

/** What to press to give one of the tutor's answers, in any language. */
export const controlFor = (page, answer, root = step(page)) =>
  'cell' in answer ? root.locator(`[data-cell="${answer.cell}"]`) : root.locator('.choices button').nth(answer.choice);

export const solutionOf = (id) => drillFor(findExercise(id)).solution();

/** Plays the first game to its end with `press`, and returns the first words of each reply. */
export async function playFirstGame(page, press) {
  const leads = new Set();
  const stage = step(page).locator('.stage');
  const choices = step(page).locator('.stage-sheet .main, button.pit:has(.playable)');
  for (;;) {
    await expect(choices.first()).toBeVisible();
    const { lead, suggested, isOver } = await stage.evaluate((root) => ({
      lead: root.querySelector('.said strong, .said > [aria-hidden]')?.textContent.trim() ?? '',
      suggested: root.querySelector('[aria-label$="Tap here"], [aria-label$="Toca aquí"]')?.dataset.cell,
      isOver: root.dataset.result === 'solved',
    }));
    leads.add(lead);
    if (isOver) return [...leads];
    await press(suggested ? controlFor(page, { cell: suggested }) : choices.last());
  }
}

/** On the capture lesson. */
export async function solveCapturePuzzle(page) {
  const exercise = page.locator('#capture-puzzle');
  await page.evaluate(() => (location.hash = 'capture-puzzle'));
  await pit(exercise, 'A1').click();
  await expectResult(exercise, 'solved');
}
