import { allCures } from '../../src/content/cures/allCures';
import { findExercise } from '../../src/content/exercises';
import { cureIds } from '../../src/content/cures/ids';
import { drillFor } from '../../src/tutor';
import { linkFor, solve } from './support/classroom';
import { PHONE, button, expect, expectAccessible, give, test } from './support/fixtures';
import { pageCounts } from './support/paper';
import { sampledLocales } from './support/sample';
import { pathTo, wordsFor } from './support/words';

test.use({ viewport: PHONE });

const openId = (page) => page.locator('.exercise:visible').getAttribute('id');

test('a follow-up reteaches the rule, and then shows the mistake again', async ({ page }) => {
  await page.goto(linkFor('puzzles=w301', 'Sam', 'AAAAA', 'C'));
  await page.getByRole('link', { name: 'Make a follow-up set' }).click();
  await expect(page.getByLabel('Link for the class')).toHaveValue(/f08/);
  await page.goto(await page.getByLabel('Link for the class').inputValue());
  await expect(page.locator('#their-store h2')).toHaveText('Always skip your opponent’s store.');
  await expectAccessible(page, 'main');
  await button(page, 'Next').click();
  for (let question = 1; question <= 3; question++) {
    await expect(page.getByText(`Puzzle ${question} of 3`)).toBeVisible();
    const id = await openId(page);
    const [{ cell }] = drillFor(allCures.find((each) => each.id === id)).solution();
    await give(page.locator(`#${id}`), { cell: (cell + 13) % 14 });
    await button(page, 'Skip').click();
  }
  await page.getByRole('link', { name: 'Link for the teacher' }).click();
  await button(page, 'I am the teacher. Add it here').click();
  await expect(page.locator('#misconceptions li')).toHaveText([/^Sows into the other store/]);
  await expect(page.getByText(/secure/)).toHaveCount(0);
});

test('a reader who makes a mistake twice is offered work on it, until they have it right @full', async ({ page }) => {
  const offer = page.getByRole('link', { name: 'Work on this' });
  await page.goto('/learn/capture/#after-a-capture');
  const again = drillFor(findExercise('after-a-capture')).choices.findIndex(({ code }) => code === 'meAgain');
  for (const times of [0, 1]) {
    await page.goto('/learn/capture/#after-a-capture');
    if (times > 0) await button(page, 'Try again').click();
    await give(page.locator('#after-a-capture'), { choice: again });
    await page.goto('/learn/capture/#recap');
    await expect(page.locator('.lesson-end h2')).toBeVisible();
    await expect(offer).toHaveCount(times);
  }
  await page.goto('/practice/');
  await expect(offer).toBeInViewport();
  await offer.click();

  for (const isRight of [false, true]) {
    await expect(page.locator('#after-a-capture h2')).toHaveText('A capture ends your turn.');
    await button(page, 'Next').click();
    for (let question = 1; question <= 5; question++) {
      if (question === 3) await page.reload();
      await expect(page.getByText(`Puzzle ${question} of 5`)).toBeVisible();
      if (!isRight) await button(page, 'Hint').click();
      await solve(page, await openId(page));
      await button(page, 'Next').click();
    }
    if (!isRight) await button(page, 'Another round').click();
  }
  await expect(page.getByText('You have it now!')).toBeVisible();
  await page.goto('/practice/');
  await expect(page.locator('.exercise')).toBeVisible();
  await expect(offer).toHaveCount(0);
});

test('an assigned lesson ends on what was done in the assignment', async ({ page }) => {
  const ids = ['starting-board', 'find-your-store', 'find-facing-pit'];
  await page.addInitScript((solved) => localStorage.setItem('last-stone:progress', JSON.stringify({ solved })), ids);
  await page.goto('/learn/setup/?lessons=setup#recap');
  await expect(page.locator('.lesson-end')).toContainText('3 steps are left');
  await expect(page.locator('[data-stars]')).toHaveAttribute('data-stars', '0');
});

test('cures work on a projector, with a clicker', async ({ page }) => {
  await page.goto('/embed/set/?puzzles=f1401.f1451');
  await expect(page.locator('#nothing-facing')).toBeVisible();
  for (const key of ['PageDown', 'PageDown']) await page.keyboard.press(key);
  await solve(page, 'f1401');
  await expect(page.locator('#f1401')).toHaveAttribute('data-result', 'solved');
  await page.goto('/embed/?puzzle=f1901');
  await solve(page, 'f1901');
  await expect(page.locator('#f1901')).toHaveAttribute('data-result', 'solved');
});

for (const locale of sampledLocales) {
  test(`cures print six to a page in ${locale}`, async ({ page }) => {
    const mistakes = ['missedCapture', 'skippedStartingPit', 'gaveLeftoversAway', 'filledStore'];
    const ids = mistakes.flatMap((mistake) => cureIds(mistake, 'traps').slice(0, 2));
    await page.goto(pathTo(locale, `/print/worksheet/?puzzles=${ids.join('.')}`));
    await expect(page.locator('.worksheet-page li')).toHaveCount(6);
    await expect(page.getByText(wordsFor(locale).worksheet.leftOut({ count: 2 }))).toBeVisible();
    expect(Math.max(...(await pageCounts(page)))).toBe(2);
  });
}
