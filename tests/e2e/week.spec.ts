import { BANDS } from '../../src/storage/records/unit';
import { button, expect, expectAccessible, test } from './support/fixtures';
import { asPaper, pageCounts } from './support/paper';
import { sample, sampledLocales } from './support/sample';
import { pathTo } from './support/words';

const sheets = (page) => page.locator('.sheet');

/** In the browser: the pages whose contents run into their foot, or out of a ticket. */
const overfull = (pages) =>
  pages
    .filter((page) =>
      [page, ...page.querySelectorAll(':scope > div, .items li')].some(
        (part) => part.scrollHeight > part.clientHeight + 2,
      ),
    )
    .map((page) => `${page.className}: ${page.firstChild.textContent}`);

for (const [locale, band] of sampledLocales.flatMap((each) => sample(BANDS, ['3-5']).map((band) => [each, band]))) {
  test(`the ${band} pack in ${locale} prints whole on A4 and Letter`, async ({ page }) => {
    test.slow();
    await page.goto(pathTo(locale, `/print/week/?grades=${band}`));
    await expect(sheets(page)).toHaveCount(30);
    expect(await pageCounts(page)).toEqual([30, 30]);
    await asPaper(page);
    for (const plan of ['', 'period-6', '20-minutes', '45-minutes']) {
      await page.goto(pathTo(locale, `/print/week/?grades=${band}&plan=${plan}`));
      await expect(sheets(page).first()).toBeVisible();
      expect.soft(await page.locator('.pack-page').evaluateAll(overfull)).toEqual([]);
    }
  });
}

test('parts can be left out, and the link says which', async ({ page }) => {
  await page.goto('/print/week/?without=Checks,+letter');
  await expect(sheets(page)).toHaveCount(23);
  await button(page, 'No devices').click();
  await page.getByLabel('Exit tickets').uncheck();
  await page.reload();
  await expect(sheets(page)).toHaveCount(13);
  await expect(page).toHaveURL(/without=tickets.checks.letter/);

  await page.goto('/teachers/period-2/');
  await page.getByRole('link', { name: 'Print plan and sheets' }).click();
  await expect(sheets(page)).toHaveCount(5);
  await expect(page.locator('.keys li').first()).toHaveText('3 stones (4 + 3 = 7)');
  await expect(page.locator('.day-sheet .equation').first()).toHaveText('2 + = 7');
});

test('a paper rules check is ticked into the class, one pupil after another', async ({ page }) => {
  await page.goto('/teachers/class/');
  await button(page, 'From paper').click();
  const form = page.locator('.from-paper');
  await button(form, 'Add').press('Enter');
  await form.getByRole('textbox').fill('Ana');
  await button(form, 'All right').click();
  await form.getByLabel('3', { exact: true }).uncheck();
  await button(form, 'Add').dblclick();
  await form.getByRole('textbox').fill('Bo');
  await form.getByLabel('10', { exact: true }).check();
  await expectAccessible(page);
  await button(form, 'Add').press('Enter');
  await expect(page.locator('tbody tr')).toHaveText([/^Ana.*9\/10/, /^Bo.*1\/10/]);

  await form.getByLabel('Which check?').selectOption('b');
  await button(form, 'All right').click();
  await button(form, 'Add').press('Enter');
  await button(form, 'Add').press('Enter');
  await expect(form.getByLabel('Student').locator('option:checked')).toHaveText('Bo');
  await expect(page.locator('tbody tr').first()).toHaveText(/^Ana.*10\/10/);
});
