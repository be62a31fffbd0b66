import { PDFDocument } from 'pdf-lib';
import { PHONE, button, expect, expectAccessible, expectPosition, test } from './support/fixtures';

const card = (page) => page.locator('.rule-card');

test('six answers name the rules, which can become the default', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/rules/');
  await page.getByRole('button', { name: '5 stones' }).click();
  await button(page, 'Back').click();
  for (const name of ['6 stones', 'My turn is over', 'It goes to my store', 'No. It ends', 'their row', 'Yes, once']) {
    await expect(page.getByRole('img', { name: 'Kalah board' })).toBeInViewport();
    await page.getByRole('button', { name }).click();
  }
  await expect(card(page).getByRole('heading')).toHaveText('Vying rules');
  await expect(card(page).getByRole('heading')).toBeFocused();
  await expect(page).toHaveURL(/\/rules\/\?rules=vying$/);
  await button(page, 'Make these my rules').click();
  await expect(page.getByRole('status')).toHaveText('The referee and new games start with these rules.');
  await expectAccessible(page, 'main');

  await page.goto('/referee/?utm_source=mail');
  await expect(page).toHaveURL(/position=6\.6.*&rules=vying$/);
  await page.goto('/referee/?moves=a3');
  await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
});

for (const [query, title] of [
  ['', 'Standard rules'],
  ['?rules=vying&stones=4', 'Vying rules, but: 4 stones a pit'],
  ['?stones=5&capture=facing&end=no-move&leftovers=emptier&sowing=relay&pie=true', 'rules, but'],
]) {
  test(`the card of /rules/${query} prints on one page`, async ({ page }) => {
    await page.goto(`/rules/${query}`);
    await expect(query ? card(page) : page.locator('.finder-question')).toBeVisible();
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('heading')).toContainText(title);
    for (const format of ['A4', 'Letter']) {
      expect((await PDFDocument.load(await page.pdf({ format }))).getPageCount()).toBe(1);
    }
  });
}

test('an unknown rule is named as text, and gives no card', async ({ page }) => {
  await page.goto('/rules/?capture=<b>all</b>');
  await expect(page.getByRole('alert')).toContainText('“<b>all</b>” is an unknown choice for “capture”');
  await expect(card(page)).toHaveCount(0);
  await expect(page).toHaveURL(/capture=/);
});
