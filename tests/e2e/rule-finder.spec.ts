import { PHONE, button, expect, expectAccessible, expectPosition, test } from './support/fixtures';

const card = (page) => page.locator('.rule-card');

const answer = (page, name) => page.locator('.picture-choice', { hasText: name }).click();

test('picked pictures name the rules, which can become the default', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/rules/');
  await answer(page, '5 stones');
  await button(page, 'Back').click();
  await expect(page.locator('[aria-pressed=true].picture-choice')).toContainText('5 stones');
  await expectAccessible(page, 'main');
  const answers = [
    '6 stones',
    'my right',
    'turn is over',
    'move again',
    'facing nothing',
    'No. It ends',
    'It is their row',
    'Yes, once',
  ];
  for (const name of answers) {
    await expect(page.locator('.picture-choice .board').first()).toBeInViewport();
    await answer(page, name);
  }
  await expect(page.getByRole('heading', { name: 'Vying rules' })).toBeFocused();
  await expect(page).toHaveURL(/\/rules\/\?rules=vying$/);
  await button(page, 'Make these my rules').click();
  await expect(page.getByRole('status')).toHaveText(/new games start with these rules/);
  await expectAccessible(page, 'main');

  await page.goto('/referee/?utm_source=mail');
  await expect(page).toHaveURL(/position=6\.6.*&rules=vying$/);
  await page.goto('/referee/?moves=a3');
  await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
});

test('the rarer rules can be found too', async ({ page }) => {
  await page.goto('/rules/');
  await page.getByText('Another number').click();
  await button(page, '9').click();
  for (const name of ['my left', 'turn is over', 'turn is over', 'either row']) {
    await answer(page, name);
  }
  await button(page, 'Skip to the card').click();
  await expect(page).toHaveURL('/rules/?rules=standard&stones=9&capture=either-side&extra=none&mirror=true');
  await expect(card(page)).toContainText(/9 stones.*on your left.*no extra turns.*in either row/);
});

test('a card printed in the middle of the questions has the answers so far', async ({ page }) => {
  await page.goto('/rules/');
  await answer(page, '5 stones');
  await page.pdf();
  await expect(page.locator('.rule-card #setup')).toContainText('5 stones');
});

test('a preset needs no questions, and "None of these" says what the game may be', async ({ page }) => {
  await page.goto('/rules/?rules=standard&question=capture');
  await page.getByText('None of these').click();
  await expect(page.getByText('Oware captures by making 2 or 3')).toBeVisible();
  await page.goto('/rules/');
  await button(page, 'Avalanche').click();
  await expect(card(page)).toContainText('There are no captures');
});

test('an unknown rule is named as text, and gives no card', async ({ page }) => {
  await page.goto('/rules/?capture=<b>all</b>');
  await expect(page.getByRole('alert')).toContainText('“<b>all</b>” is an unknown choice for “capture”');
  await expect(card(page)).toHaveCount(0);
  await expect(page).toHaveURL(/capture=/);
});

test('the mirror is saved with the rules, and not before', async ({ page }) => {
  await page.goto('/rules/?question=mirror');
  await page.getByRole('button', { name: 'The one on my left' }).click();
  await expect(page).toHaveURL(/mirror=true/);
  await page.goto('/how-to-play/');
  await expect(page.locator('#setup')).toContainText('on your right');
  await page.goto('/rules/?rules=standard&mirror=true');
  await button(page, 'Make these my rules').click();
  await page.goto('/how-to-play/');
  await expect(page.locator('#setup')).toContainText('on your left');
});

test('Back shows the answer that was given, and the disputed board is a tap away', async ({ page }) => {
  await page.goto('/referee/?position=1.0.0.0.2.0.20-3.0.0.0.0.2.20-a&moves=a1');
  await page.getByRole('link', { name: 'Not sure? Find your rules' }).click();
  await page.getByRole('button', { name: '5 stones a pit' }).click();
  await expect(page).toHaveURL(/question=mirror/);
  await page.goBack();
  await expect(page.getByRole('button', { pressed: true })).toContainText('5 stones a pit');
  await page.getByRole('link', { name: 'Back to your board' }).click();
  await expect(page).toHaveURL('/referee/?position=1.0.0.0.2.0.20-3.0.0.0.0.2.20-a&rules=standard&stones=5&moves=a1');
});

test('the finder holds its memory over 600 taps @full', async ({ page }) => {
  await page.goto('/rules/');
  await expect(page.locator('.finder:not(.unready)')).toBeVisible();
  const session = await page.context().newCDPSession(page);
  const heapAfter = async (taps) => {
    await page.evaluate(async (count) => {
      for (let [tap, seed] = [0, count]; tap < count; tap++) {
        const shown = [...document.querySelectorAll('main button')].filter((each) => each.checkVisibility());
        const buttons = shown.filter((each) => !/Copy|Print/.test(each.textContent));
        seed = (seed * 16807) % 2147483647;
        buttons[seed % buttons.length].click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, taps);
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize;
  };
  const warm = await heapAfter(100);
  expect((await heapAfter(600)) - warm).toBeLessThan(2e6);
});
