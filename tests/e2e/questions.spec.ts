import { QUESTIONS } from '../../src/content/questions';
import { PHONE, button, expect, expectAccessible, expectPosition, ready, test } from './support/fixtures';

const found = (page) => page.locator('[data-found]');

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
  await page.goto('/how-to-play/?capture=empty');
  await button(page, 'Make these my rules').click();
  await page.goto('/questions/?dispute=mine-facing-nothing');
  await expect(page.locator('.dispute h2')).toContainText('You capture your one stone');
  await expect(page.locator('.whose-rules')).toContainText(/Showing your saved rules.*Empty captures count/);
  await expect(page.locator('#empty-capture .verdict')).toContainText('is captured');
  await expect(page.getByText('Showing your saved rules.')).toBeInViewport();
  await page.getByText('Capture if the facing pit is empty?').click();
  await expect(page.locator('#empty-capture .board').last()).toHaveAttribute('data-position', /^0.0.0.0.2.0.21/);
  await expect(page.locator('#empty-capture .otherwise')).not.toContainText('Empty captures count');
  await expect(page.locator('#empty-capture [data-share]')).toHaveAttribute(
    'data-share',
    /capture=empty#empty-capture/,
  );
  await page.goto('/questions/?rules=avalanche');
  await expect(page.locator('.not-here a')).toHaveAttribute('href', /rules=avalanche/);
});

test('a question opens, its board plays, and the other rule opens in the referee', async ({ page }) => {
  await page.goto('/questions/');
  await ready(page.locator('#empty-capture'));
  await page.getByText('Capture if the facing pit is empty?').click();
  await expect(page).toHaveURL(/#empty-capture$/);
  const question = page.locator('#empty-capture');
  await button(question, 'Watch').click();
  await expect(question.locator('.board').last()).toHaveAttribute('data-position', '0.1.0.0.2.0.20-3.0.0.0.0.2.20-b');
  await expectAccessible(page, 'main');
  await question.getByRole('link', { name: 'Empty captures count' }).click();
  await expect(page).toHaveURL(/\/referee\//);
  await expectPosition(page, '0.0.0.0.2.0.21-3.0.0.0.0.2.20-b');
});

test('an anchor opens its question, and no other board is drawn', async ({ page }) => {
  await page.goto('/questions/#game-over');
  await expect(page.locator('#game-over .verdict')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('#game-over .board')).toHaveCount(2);
  await expect(page.locator('.question .board')).toHaveCount(2);
});

test('the search shows a whole section and two more, and lasts through a reload', async ({ page }) => {
  await page.goto('/questions/?capture=empty');
  const box = page.getByRole('searchbox');
  await box.fill('zebra');
  await expect(page.getByText('Nothing on this site matches that.')).toBeVisible();
  await box.fill('x'.repeat(501));
  await expect(page.getByRole('alert')).toContainText('500 characters');
  await box.fill('if I land in an empty pit on my side do I capture');
  await page.reload();
  await expect(found(page)).toHaveCount(3);
  await expect(found(page).first()).toHaveAttribute('data-found', /^\/how-to-play\/#landing .*capturing-stone/);
  await expect(page.locator('[data-found] .cases li')).toHaveCount(5);
  await expect(page.locator('[data-case=mine-facing-nothing]')).toContainText('You capture your one stone');
  await expectAccessible(page, 'main');
  await page.getByRole('link', { name: 'Read this in the guide' }).click();
  await expect(page).toHaveURL('/how-to-play/?rules=standard&capture=empty#landing');
});

test('the header’s search loads only when it is opened, over any page, and Enter keeps it open', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('/es/learn/');
  expect(asked.join()).not.toMatch(/search|guide/i);
  await page.getByRole('link', { name: 'Busca una regla' }).click();
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('cuál es el truco para ganar');
  await expect(found(page).first()).toHaveAttribute('data-found', '/how-to-win/');
  await page.keyboard.press('Enter');
  await expectAccessible(page, 'dialog');
  await page.getByRole('link', { name: 'Abrir esta página' }).click();
  await expect(page).toHaveURL('/es/how-to-win/');
});

test('a result closes the search on the guide itself, and a failed download can be tried again', async ({ page }) => {
  await page.route('**/search.json', (route) => route.fulfill({ body: 'cut sho' }), { times: 1 });
  await page.goto('/how-to-play/');
  await page.locator('.site-search').click();
  await page.getByRole('searchbox').fill('egg carton');
  await button(page, 'Try again').click();
  await page.getByRole('link', { name: 'Read this in the guide' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('#no-board h2')).toBeInViewport();
});

test('every question is open on paper, and only there', async ({ page }) => {
  await page.goto('/questions/#setup');
  await expect(page.locator('.question[open]')).toHaveId('setup');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.question[open]')).toHaveCount(QUESTIONS.length);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(page.locator('.question[open]')).toHaveId('setup');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every question has its verdict, its board and the move in words', async ({ page }) => {
    await page.goto('/questions/');
    for (const part of ['.verdict', '[role=img]'])
      await expect(page.locator(`.question ${part}`)).toHaveCount(QUESTIONS.length);
    await expectPosition(page.locator('#setup'), '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a');
    await page.getByText('Who gets the leftover stones?').click();
    await expect(page.locator('#leftovers').getByRole('img').first()).toHaveAccessibleName(/25/);
    expect(await page.locator('#leftovers').innerText()).toContain('Your opponent wins, 25 to 23.');
  });
});
