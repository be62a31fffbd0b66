import { cureIds } from '../../src/content/cures/ids';
import { PHONE, expect, test } from './support/fixtures';
import { pageCounts } from './support/paper';
import { sampledLocales } from './support/sample';
import { pathTo, wordsFor } from './support/words';

test.use({ viewport: PHONE });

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
