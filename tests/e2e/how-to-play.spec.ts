import { pageCounts } from './support/paper';
import { store } from './support/faults';
import { PHONE, board, button, expect, expectAccessible, expectPosition, pit, ready, test } from './support/fixtures';

const MY_RULES = { 'last-stone:rules': { version: 1, rules: 'rules=avalanche' } };
const leftOf = async (locator) => (await locator.boundingBox()).x;

test.use({ viewport: PHONE });

test('the capture rule is one tap from home, and fits a phone', async ({ page }) => {
  await page.goto('/');
  await page.locator('main a[href="/how-to-play/"]').first().click();
  await page.locator('#capture').scrollIntoViewIfNeeded();
  await expect(page.locator('#capture .rule')).toContainText('an empty pit of yours that faces stones');
  for (const part of ['h2', '.rule', '.board'])
    await expect(page.locator(`#capture ${part}`)).toBeInViewport({ ratio: 1 });
});

test('the menu leads to the rules, and a rule to its dispute and its lesson', async ({ page }) => {
  await page.goto('/about/');
  await page.getByLabel('Menu').click();
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await expect(page).toHaveTitle(/^How to play mancala/);
  await expect(page.getByRole('link', { name: 'Lesson: Capture' })).toHaveAttribute('href', '/learn/capture/');
  await page.getByRole('link', { name: 'What if the facing pit is empty?' }).click();
  await expect(page.locator('#empty-capture .board')).toBeVisible();
});

test('a picture plays when it is tapped, and comes back to its still', async ({ page }) => {
  await page.goto('/how-to-play/#capture');
  const rule = page.locator('#capture');
  const still = await board(rule).getAttribute('data-position');
  await button(rule, 'Watch: Capture').click();
  await expect(rule.locator('.hand')).toBeVisible();
  await expect(rule.locator('.badge')).toHaveAttribute('data-text', '+6');
  await expect(button(rule, 'Watch: Capture')).toHaveAttribute('aria-pressed', 'false');
  await expectPosition(rule, still);
});

test('words and pictures follow saved rules, a link comes first, and the page says which', async ({ page }) => {
  await store(page, MY_RULES);
  await page.goto('/how-to-play/');
  await expect(page.getByText('Showing your saved rules. Avalanche rules')).toBeVisible();
  await expect(page.locator('#capture')).toContainText(/There are no captures.*No capture/);
  await expectAccessible(page, 'main');

  await page.goto('/how-to-play/?stones=6');
  await expect(page.getByText('Showing the rules in this link.')).toBeVisible();
  await expectPosition(page, '6.6.6.6.6.6.0-6.6.6.6.6.6.0-a');
  await expect(page.locator('#win')).toContainText('37 is always enough');
  await button(page, 'Show standard rules').click();
  await page.reload();
  await expect(page.locator('.intro')).toContainText('48 stones');
  await expect(page.locator('#capture')).toContainText('Capture! +6');
});

test('rules are picked by preset, with the switches behind "House rules"', async ({ page }) => {
  await page.goto('/how-to-play/');
  await button(page, 'Other rules').click();
  // Hidden, but there for find-in-page to open.
  await expect(page.locator('.switches select:not(:visible)')).toHaveCount(7);
  await page.locator('.rules-picker summary').click();
  await button(page, 'Vying rules').click();

  await page.getByLabel('Extra turns').selectOption('none');
  await expect(page).toHaveURL('/how-to-play/?rules=vying&extra=none');
  await expect(page.locator('#extra-turn')).toContainText('There are no extra turns');
});

test('an unknown rule is named, over the standard ones', async ({ page }) => {
  await page.goto('/how-to-play/?stones=13');
  await expect(page.getByRole('alert')).toContainText('1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12');
  await expect(board(page)).toBeVisible();
});

for (const route of ['/how-to-play/', '/referee/', '/play/', '/embed/']) {
  test(`mirror=true puts the near store on the left of ${route}`, async ({ page }) => {
    await page.goto(`${route}?rules=standard&mirror=true`);
    await ready(board(page));
    const [ownStore, sixth, first] = await Promise.all(
      [6, 5, 0].map((cell) => leftOf(board(page).locator(`[data-cell="${cell}"]`))),
    );
    expect([ownStore < sixth, sixth < first]).toEqual([true, true]);
    await expect(page).toHaveURL(/mirror=true/);
  });
}

test('the arrow keys follow the eye on a mirrored board', async ({ page }) => {
  await page.goto('/referee/?rules=standard&mirror=true');
  await ready(board(page));
  await pit(page, 'A1').press('ArrowLeft');
  await expect(pit(page, 'A2')).toBeFocused();
});

const WORDY = [
  '',
  '?rules=standard&stones=5&leftovers=emptier&pie=true&sowing=relay',
  '?rules=standard&stones=12&capture=either-side&end=no-move&leftovers=emptier&sowing=relay&pie=true&extra=none&mirror=true',
];
for (const route of ['/how-to-play/', '/es/how-to-play/', '/rules/', '/es/rules/']) {
  test(`the card of ${route} prints its six pictures on one page, under the wordiest rules too`, async ({ page }) => {
    await page.emulateMedia({ media: 'print' });
    for (const query of WORDY) {
      await page.goto(route + query);
      await expect(page.locator('.rule-card > .help')).toContainText(`${route}?rules=`);
      await expect(page.locator('.board:visible')).toHaveCount(6);
      expect(await pageCounts(page), query).toEqual([1, 1]);
      const sideways = await page.pdf({ format: 'Letter', landscape: true });
      expect(sideways.toString('latin1').match(/\/Type \/Page\b/g), `${query} in landscape`).toHaveLength(1);
    }
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the whole page reads, in at most 220 words and six marked pictures', async ({ page }) => {
    await page.goto('/how-to-play/');
    await expect(page.locator('.board .tag')).toHaveText([
      'Your store',
      'Last stone',
      'Extra turn!',
      'Capture! +6',
      '5 to their store',
      'You win, 26 to 22',
    ]);
    await expect(page.locator('#capture .hop')).toHaveCount(2);
    const words = (await page.locator('main').innerText()).split(/\s+/).filter((word) => /\p{L}/u.test(word));
    expect(words.length).toBeLessThanOrEqual(220);
  });
});

test('the standard rules, once shown, go along to the referee and the questions', async ({ page }) => {
  await page.goto('/rules/?rules=avalanche');
  await button(page, 'Make these my rules').click();
  await page.goto('/how-to-play/');
  await button(page, 'Show standard rules').click();
  await expect(page.locator('main').getByRole('link', { name: 'Questions' })).toHaveAttribute('href', /rules=standard/);
  await page.getByRole('link', { name: 'in the referee' }).click();
  await expect(button(page, 'Standard')).toHaveAttribute('aria-pressed', 'true');
});

test('changes from Standard are one tap from a game, in full', async ({ page }) => {
  await page.goto('/play/?stones=6&capture=empty&end=no-move');
  await page.getByRole('button', { name: /^Standard rules, but/ }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/6 stones/, /Empty captures/, /no stones/]);
});

test('a mirrored link leaves the reader’s own game as it was', async ({ page }) => {
  await page.goto('/play/');
  await page.locator('#table [data-cell="2"]').click();
  await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
  await page.goto('/play/?mirror=true');
  await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
  await expect(page.locator('.mirrored')).toHaveCount(0);
});
