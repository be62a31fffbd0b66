import { checkQuestions } from '../../src/content/rulesCheck';
import { drillFor } from '../../src/tutor';
import { solve } from './support/classroom';
import { PHONE, button, expect, expectAccessible, showMe, test, watchForProblems } from './support/fixtures';
import { pageCounts } from './support/paper';
import { controlFor, expectStep, solutionOf, step } from './support/player';
import { pathTo, wordsFor } from './support/words';

const expectCard = (page, counts) => expect(page.locator('.result-card .tally')).toHaveText(counts.map(String));

test('a teacher builds a set, and a pupil in a fresh browser finishes it', async ({ page, browser }) => {
  await page.goto('/teachers/#links');
  await page.getByLabel('Find the capture').check();
  await page.getByLabel('Extra turn chains').check();
  await page.getByLabel('Level').selectOption('2');
  await page.getByLabel('Number of puzzles').fill('4');
  await page.getByLabel('Title (optional)').fill('Room 4');
  const field = page.getByLabel('Link', { exact: true });
  await expect(field).toHaveValue(/\/set\/\?puzzles=(x2\d\d\.)+(c2\d\d\.?)+&title=Room\+4$/);
  const link = await field.inputValue();
  const ids = new URL(link).searchParams.get('puzzles').split('.');

  const tablet = await browser.newContext({ viewport: PHONE, reducedMotion: 'reduce' });
  const problems = await watchForProblems(tablet);
  const pupil = await tablet.newPage();
  await pupil.goto(link);
  await expect(pupil.getByRole('heading', { level: 1 })).toHaveText('Room 4');
  await solve(pupil, ids[0]);
  await button(pupil, 'Next').click();
  await expect(pupil.getByText('Puzzle 2 of 4')).toBeFocused();

  await button(pupil, 'Hint').click();
  await pupil.reload();
  await solve(pupil, ids[1]);
  await button(pupil, 'Next').click();
  await showMe(pupil);
  await button(pupil, 'Next').click();
  await solve(pupil, ids[3]);
  await button(pupil, 'See my card').click();

  await expectCard(pupil, [2, 1, 1]);
  await expect(pupil.locator('[data-outcome=first]')).toContainText('Puzzles 1 and 4');
  await expectAccessible(pupil, 'main');

  await button(pupil, 'Try a missed puzzle').click();
  await expect(pupil.getByText('Puzzle 3 of 4')).toBeVisible();
  await solve(pupil, ids[2]);
  await button(pupil, 'See my card').click();
  await expectCard(pupil, [2, 2, 0]);
  expect(problems).toEqual([]);
  await tablet.close();
});

test('assigned lessons lead back to a card that holds only this run', async ({ page }) => {
  await page.goto('/learn/extra-turn/#exact-count');
  for (const answer of solutionOf('exact-count')) await controlFor(page, answer).click();

  await page.goto('/set/?lessons=extra-turn');
  await page.getByRole('link', { name: /^Go: / }).click();
  await page.waitForURL(/\/learn\//);
  await page.evaluate(() => (location.hash = '#opening-move'));
  await expectStep(page, 'opening-move');
  for (const answer of solutionOf('opening-move')) await controlFor(page, answer).click();
  await step(page).getByRole('link', { name: 'Back to my assignment' }).click();
  await expect(page.locator('.set-lessons')).toContainText('1 of 4 done');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectAccessible(page, 'main');
  await button(page, 'See my card').click();
  await expectCard(page, [1, 0, 0, 3]);
});

for (const [locale, form, right] of [
  ['en', 'a', 8],
  ['es', 'b', 10],
  ['en', 'b', 7],
]) {
  test(`rules check ${form} in ${locale} gives no help, and ${right} right is a pass or not`, async ({ page }) => {
    const t = wordsFor(locale);
    await page.goto(pathTo(locale, `/set/?check=${form}`));
    for (const [index, question] of checkQuestions(form).entries()) {
      const root = page.locator(`#${question.id}`);
      await expect(button(root, t.check.pass())).toBeVisible();
      await expect(root.locator('.stage-sheet .actions button')).toHaveCount(1);
      if (index < right) await controlFor(page, drillFor(question).solution()[0], root).click();
      await root.locator(index < right ? '.stage-sheet .main' : '.stage-sheet .actions button').click();
    }
    await expect(page.locator('.result-card')).toContainText(t.check.score({ solved: right, count: 10 }));
    await page.getByLabel(t.resultCard.name()).fill('W'.repeat(60));
    expect(await pageCounts(page)).toEqual([1, 1]);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByText(t.check.certificate())).toBeVisible({ visible: right >= 8 });
  });
}
