import { dailyPuzzleId } from '../../src/features/practice/daily';
import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { THEMES } from '../../src/content/puzzles/themes';
import { pathTo, wordsFor } from './support/words';
import { drillFor } from '../../src/tutor';
import { store } from './support/faults';
import { PHONE, button, expect, expectAccessible, expectResult, showMe, test } from './support/fixtures';
import { controlFor } from './support/player';
import { sampledLocales } from './support/sample';

const puzzles = THEMES.flatMap(puzzlesOf);
const card = (page) => page.locator('.exercise');

for (const locale of sampledLocales) {
  const t = wordsFor(locale);

  test(`a mixed round brings back a miss, outlasts a reload and shows how it went (${locale})`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await store(page, { 'last-stone:practice': { version: 1, solved: [], missed: [{ id: 'd207', wait: 3 }] } });
    await page.goto(pathTo(locale, '/practice/'));
    await page.getByRole('link', { name: t.practice.mixed() }).click();

    const seen = [];
    for (let number = 1; number <= 10; number++) {
      await expect(card(page)).toContainText(t.round.place({ number, total: 10 }));
      const id = await card(page).getAttribute('id');
      seen.push(id);
      if (number === 4) await page.reload();
      await expect(card(page)).toHaveId(id);
      if (id === 'd207') await showMe(page);
      else
        for (const answer of drillFor(puzzles.find((puzzle) => puzzle.id === id)).solution())
          await controlFor(page, answer, card(page)).click();
      if (id !== 'd207') await expectResult(card(page), 'solved');
      await button(page, new RegExp(`^(${t.exercise.next()}|${t.exercise.skip()})$`)).click();
    }

    expect([new Set(seen).size, seen.includes('d207')]).toEqual([10, true]);
    await expect(page.locator('.round-result h2')).toHaveText(t.round.score({ count: 9, total: 10 }));
    await expect(page.locator('.round-result li').first()).toHaveText(t.themes.defend());
    await expectAccessible(page);
    await button(page, t.round.again()).click();
    await expect(card(page)).toContainText(t.round.place({ number: 1, total: 10 }));
    await page.goBack();
    await button(page, t.round.practice({ theme: t.themes.defend() })).click();
    await expect(card(page)).toHaveId(/^d/);
  });

  test(`the puzzle of the day ignores progress, and changes at midnight (${locale})`, async ({ page }) => {
    const days = [new Date(2027, 4, 1, 23, 50), new Date(2027, 4, 2, 0, 10)];
    await store(page, { 'last-stone:practice': { version: 1, solved: days.map(dailyPuzzleId), missed: [] } });
    for (const day of days) {
      await page.clock.setFixedTime(day);
      await page.goto(pathTo(locale, '/practice/?mode=daily'));
      await expect(card(page)).toHaveId(dailyPuzzleId(day));
      await expect(card(page)).toContainText(t.practice.daily());
    }
  });
}

test('a round that was left is taken up again', async ({ page }) => {
  await page.goto('/practice/?mode=mixed');
  await button(page, 'Skip').click();
  await expect(page.locator('.in-round')).toContainText('2 of 10');
  await page.goto('/about/');
  await page.goto('/practice/?mode=mixed');
  await expect(page.locator('.in-round')).toContainText('2 of 10');
});
