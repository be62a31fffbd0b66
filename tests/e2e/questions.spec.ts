import { QUESTIONS } from '../../src/content/questions';
import { PHONE, button, expect, expectAccessible, expectPosition, test } from './support/fixtures';

const shown = (page) => page.locator('.question:visible');

test.use({ viewport: PHONE });

for (const route of ['/questions/', '/es/questions/']) {
  test(`${route} has every picture and the search on a phone’s first screen`, async ({ page }) => {
    await page.goto(route);
    for (const part of [...(await page.locator('[data-dispute]').all()), page.getByRole('searchbox')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.verdict:visible')).toHaveCount(QUESTIONS.length);
  });
}

test('a dispute is settled in two taps from its page, through a reload and Back', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Settle a dispute' }).click();
  await button(page, 'In an empty pit of mine').click();
  await button(page, 'My empty pit faces an empty pit').click();
  const ruling = page.locator('.dispute h2');
  await expect(ruling).toContainText('You capture nothing');
  await expect(ruling).toBeFocused();
  await expect(page.locator('.dispute .otherwise li')).toHaveText(['Empty captures count. A house rule.']);
  await expectAccessible(page, 'main');
  await page.reload();
  await expect(ruling).toContainText('You capture nothing');
  await page.goBack();
  await expect(ruling).toHaveText('Does the facing pit hold stones?');
});

test('the pictures and the verdicts follow the saved rules, and say so', async ({ page }) => {
  await page.goto('/rules/?capture=empty');
  await button(page, 'Make these my rules').click();
  await page.goto('/questions/?dispute=mine-facing-nothing');
  await expect(page.locator('.dispute h2')).toContainText('You capture your one stone');
  await expect(page.getByText('Showing your saved rules.')).toContainText('Empty captures count');
  await expect(page.locator('#empty-capture .verdict')).toContainText(/is captured, .* standard rules differ/);
  await expect(page.getByText('Showing your saved rules.')).toBeInViewport();
  await expect(page.locator('#empty-capture [data-share]')).toHaveAttribute(
    'data-share',
    /capture=empty#empty-capture/,
  );
  await page.goto('/questions/?rules=avalanche');
  await expect(page.locator('.not-here a')).toHaveAttribute('href', /rules=avalanche/);
});

test('a question opens, its board plays, and the other rule opens in the referee', async ({ page }) => {
  await page.goto('/questions/');
  await page.getByText('Capture if the facing pit is empty?').click();
  await expect(page).toHaveURL(/#empty-capture$/);
  const question = page.locator('#empty-capture');
  await button(question, 'Watch the move').click();
  await expectPosition(question, '0.1.0.0.2.0.20-3.0.0.0.0.2.20-b');
  await expectAccessible(page, 'main');
  await question.getByRole('link', { name: 'Empty captures count' }).click();
  await expect(page).toHaveURL(/\/referee\//);
  await expectPosition(page, '0.0.0.0.2.0.21-3.0.0.0.0.2.20-b');
});

test('an anchor opens its question, and the other boards stay asleep', async ({ page }) => {
  await page.goto('/questions/#game-over');
  await expect(page.locator('#game-over .verdict')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('#game-over astro-island:not([ssr]) .board')).toBeVisible();
  await expect(page.locator('.question astro-island:not([ssr])')).toHaveCount(1);
});

test('the search shows the best three, lasts through a reload, and gives way to a link', async ({ page }) => {
  await page.goto('/questions/');
  const box = page.getByRole('searchbox');
  await box.fill('zebra');
  await expect(page.getByText('No question matches that well.')).toBeVisible();
  await box.fill('Tie');
  await expect(shown(page).locator('h2')).toHaveText(['When is it over? Can it be a tie?', /./, /./]);
  await button(page, 'Show the other questions').click();
  await expect(shown(page)).toHaveCount(QUESTIONS.length);
  await box.fill('steal on their side');
  await page.reload();
  await shown(page).locator('summary').first().click();
  await page.getByRole('link', { name: 'other games' }).click();
  await expect(page.locator('#is-it-kalah').getByText('Togyzkumalak:')).toBeVisible();
  await expect(box).toHaveValue('');
});

test('every question is open on paper, and only there', async ({ page }) => {
  await page.goto('/questions/#setup');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.question[open]')).toHaveCount(QUESTIONS.length);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(page.locator('.question[open]')).toHaveId('setup');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every question has its verdict, its board, the move in words and who says otherwise', async ({ page }) => {
    await page.goto('/questions/');
    for (const part of ['.verdict', '[role=img]'])
      await expect(page.locator(`.question ${part}`)).toHaveCount(QUESTIONS.length);
    await expect(page.locator('.question:not(:has([role=status]:not(:empty))) h2')).toHaveText([/^How many stones/]);
    await expect(page.locator('.question:not(:has(.otherwise)) h2')).toHaveText([/^May I count/, /^Is my game Kalah/]);
    await expectPosition(page.locator('#setup'), '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a');
    await page.getByText('Who gets the leftover stones?').click();
    await expect(page.locator('#leftovers').getByRole('img').first()).toHaveAccessibleName(/25/);
    await expect(page.locator('#leftovers').getByRole('status')).toContainText('Your opponent wins, 25 to 23.');
  });
});
