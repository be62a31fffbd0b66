import { LESSONS, exercisesOf } from '../../src/content/exercises';
import { CELLS, formatPosition } from '../../src/engine';
import { drillFor, solvedAttempt } from '../../src/tutor';
import {
  PHONE,
  button,
  expect,
  expectAccessible,
  expectPosition,
  expectResult,
  give,
  pit,
  ready,
  test,
} from './support/fixtures';
import { sample } from './support/sample';

const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
const EVERY_PIT = [...'AB'].flatMap((side) => [1, 2, 3, 4, 5, 6].map((number) => side + number));

// prettier-ignore
const mainExamples = [
  ['setup', 'starting-board', '0.0.0.0.0.0.0-0.0.0.0.0.0.0-a', EVERY_PIT, START, '48 stones in all'],
  ['extra-turn', 'opening-move', START, ['A3'], '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a', 'you get an extra turn'],
  ['capture', 'capture-puzzle', '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a', ['A1'], '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b', 'captured 5 from B4. That adds 6 to your store. Your turn is over.'],
];

const ways = {
  mouse: (_, target) => target.click(),
  async keyboard(page, target) {
    for (let tabs = 0; tabs < 20 && !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  },
};

for (const [lesson, id, before, labels, after, told] of mainExamples) {
  for (const [way, press] of Object.entries(ways)) {
    test(`${id} by ${way}`, async ({ page }) => {
      await page.goto(`/learn/${lesson}/#${id}`);
      const exercise = page.locator(`#${id}`);
      await expectPosition(exercise, before);
      for (const label of labels) await press(page, pit(exercise, label));
      await expectPosition(exercise, after);
      await expectResult(exercise, 'solved');
      await expect(exercise.getByRole('status')).toContainText(told);
    });
  }
}

/** Some answers that end in a miss, if any do. */
function wayToMiss(drill, attempt = drill.start) {
  const answers = [...drill.choices.map((_, choice) => ({ choice })), ...CELLS.map((cell) => ({ cell }))];
  const leadingTo = (result) => answers.find((answer) => drill.answer(attempt, answer).result === result);
  if (leadingTo('missed')) return [leadingTo('missed')];
  const onward = leadingTo('open');
  return onward && [onward, ...wayToMiss(drill, drill.answer(attempt, onward))];
}

async function expectToFitPhone(exercise) {
  const [task, feedback] = [
    await exercise.locator('.task').boundingBox(),
    await exercise.locator('.reply').boundingBox(),
  ];
  expect(feedback.y + feedback.height - task.y).toBeLessThanOrEqual(PHONE.height);
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  for (const lesson of sample(
    LESSONS.filter((id) => exercisesOf(id).length > 0),
    ['extra-turn'],
  )) {
    test(`on one page, every exercise of ${lesson} can be missed and then solved`, async ({ page }) => {
      await page.goto(`/learn/${lesson}/?view=page`);
      const cases = exercisesOf(lesson).map((source) => [source, page.locator(`#${source.id}`), drillFor(source)]);
      for (const [{ goal }, exercise, drill] of cases) {
        if (goal.kind === 'pie') continue;
        for (const answer of wayToMiss(drill)) await give(exercise, answer);
        await expectResult(exercise, 'missed');
        await expectToFitPhone(exercise);
      }
      await expectAccessible(page);

      for (const [{ goal }, exercise, drill] of cases) {
        if (goal.kind !== 'pie') await button(exercise, /^(Try|Start) again$/).click();
        for (const answer of drill.solution()) await give(exercise, answer);
        await expectResult(exercise, 'solved');
        await expectPosition(exercise, formatPosition(solvedAttempt(drill).position));
        await expectToFitPhone(exercise);
      }
      await ready(page.locator('.lesson-end'));
      await expect(page.locator('[data-stars]')).toHaveAttribute('data-stars', '2');
    });
  }

  test('the first screen of the home page takes a move, and its pits are 44 px wide', async ({ page }) => {
    await page.goto('/');
    await expect(pit(page, 'A3')).toBeInViewport({ ratio: 1 });
    await expect.poll(async () => (await pit(page, 'A3').boundingBox()).width).toBeGreaterThanOrEqual(44);
    await pit(page, 'A3').click();
    await pit(page, 'A6').click();
    await pit(page, 'B1').click();
    await button(page, 'Undo').click();
    await expectPosition(page, '4.4.0.5.5.0.2-5.5.5.5.4.4.0-b');
  });
});

test('a swap turns the board round, and leaves the reader at the bottom', async ({ page }) => {
  await page.goto('/learn/variants/#pie-choice');
  const exercise = page.locator('#pie-choice');
  const isBelow = async (one, other) =>
    (await pit(exercise, one).boundingBox()).y > (await pit(exercise, other).boundingBox()).y;
  await ready(exercise);
  await expect.poll(() => isBelow('B1', 'A6')).toBe(true);
  await button(exercise, 'Swap sides').click();
  await expect(pit(exercise, 'Your store')).toHaveAccessibleName('Your store, 2 stones');
  await expect.poll(() => isBelow('A6', 'B1')).toBe(true);
});
