import { END, findExercise, isBonus, stepsOf } from '../../../src/content/exercises';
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

export const mainStepsOf = (lesson) => stepsOf(lesson).filter((each) => !isBonus(each));
export const expectStars = (page, count) => expect(step(page)).toHaveAttribute('data-stars', String(count));

/** Takes the shortest right way through a lesson. `onStep` runs as each step opens, and `onDone` as it is done. */
export async function walk(page, lesson, press, { onStep, onDone } = {}) {
  for (const { id, show, goal } of mainStepsOf(lesson)) {
    await expectStep(page, id);
    await onStep?.(id);
    if (goal) {
      for (const answer of solutionOf(id)) await press(controlFor(page, answer));
      await expectResult(page.locator(`#${id}`), 'solved');
    } else if (!show) await playFirstGame(page, press);
    else if (show.pit) await press(show.compare ? controlFor(page, { choice: 1 }) : mainButton(page));
    await onDone?.(id);
    await press(mainButton(page));
  }
  await expectStep(page, END);
}

/** In the browser: what of a step a reader would have to scroll to. */
export function outOfSight(root) {
  const parts = [...root.querySelectorAll('.stage-task, .wood, .stage-under, .reply, .stage-sheet .button')];
  const isCut = (part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return top < 0 || bottom > innerHeight + 1 || (part.matches('.reply') && part.scrollHeight > part.clientHeight);
  };
  return [...parts.filter(isCut).map(({ className }) => className), ...(scrollY > 0 ? ['scrolled'] : [])];
}
