import { pageCounts } from './support/paper';
import { store } from './support/faults';
import {
  PHONE,
  board,
  button,
  expect,
  expectAccessible,
  expectPosition,
  expectResult,
  pit,
  ready,
  test,
} from './support/fixtures';

const MY_RULES = { 'last-stone:rules': { version: 1, rules: 'rules=avalanche' } };
const leftOf = async (locator) => (await locator.boundingBox()).x;

test.use({ viewport: PHONE });

for (const route of ['/how-to-play/', '/es/how-to-play/']) {
  test(`${route} has the whole game and a picture on a phone’s first screen`, async ({ page }) => {
    await page.goto(route);
    for (const part of ['.rule', '.board']) await expect(page.locator(`#summary ${part}`)).toBeInViewport({ ratio: 1 });
  });
}

test('the menu leads to the guide, its contents to a rule, and that to its question and its lesson', async ({
  page,
}) => {
  await page.goto('/about/');
  await page.getByLabel('Menu').click();
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await expect(page).toHaveTitle(/^How to play mancala/);
  await page.getByRole('link', { name: 'Capturing', exact: true }).click();
  await expect(page.locator('#capture .rule')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.contents [aria-current=true]')).toHaveText('Capturing');
  await expect(page.locator('#capture').getByRole('link', { name: 'Lesson: Capture' })).toHaveAttribute(
    'href',
    '/learn/capture/',
  );
  await ready(page.locator('#must-capture'));
  await page.getByText('Must I capture?').click();
  await expect(page.locator('#must-capture .board')).toHaveCount(2);
  await expect(page).toHaveURL(/#must-capture$/);
});

test('a rule is watched and tried in place, and the capture puzzle keeps its answer folded', async ({ page }) => {
  await page.goto('/how-to-play/#extra-turn');
  const rule = page.locator('#extra-turn');
  await button(rule, 'Watch').click();
  await expect(rule.locator('.hand')).toBeVisible();
  await expect(button(rule, 'Watch')).toHaveAttribute('aria-pressed', 'false');
  await button(rule, 'Try it').click();
  await expect(page.locator('#opening-move h3')).toBeInViewport({ ratio: 1 });
  await pit(rule, 'A3').click();
  await expectResult(page.locator('#opening-move'), 'solved');
  await button(rule, 'Back to the pictures').click();
  await expect(button(rule, 'Try it')).toBeFocused();

  const puzzle = page.locator('.puzzle');
  await expect(puzzle.locator('.board:visible')).toHaveCount(1);
  await pit(puzzle, 'A1').click();
  await expectResult(page.locator('#capture-puzzle'), 'solved');
  await puzzle.getByText('Show the answer').click();
  await expect(puzzle.locator('.board').last()).toHaveAttribute('data-position', '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('capture-puzzle');
});

for (const [route, words, cells] of [
  ['/how-to-play/', 'the store on your right', ['6']],
  ['/learn/setup/', 'stores', ['6', '13']],
]) {
  test(`on ${route} words light up the board under a pointer and with the focus`, async ({ page }) => {
    await page.goto(route);
    const pointing = page.locator('.pointing', { hasText: words }).first();
    const lit = () =>
      page.locator('.hollow[data-pointed]').evaluateAll((all) => all.map(({ dataset }) => dataset.cell));
    await pointing.hover();
    await expect.poll(lit).toEqual(cells);
    await page.mouse.move(2, 2);
    await expect.poll(lit).toEqual([]);
    await pointing.focus();
    await expect.poll(lit).toEqual(cells);
  });
}

test('a house rule replaces and marks only the sections that it changes', async ({ page }) => {
  await store(page, MY_RULES);
  await page.goto('/how-to-play/#capture');
  await expect(page.locator('#capture .rule')).toHaveText(/^House rule: No captures.?There are no captures/);
  await expect(page.locator('#capture h2')).toBeInViewport();
  await expect(page.locator('#capture-puzzle')).toHaveCount(0);
  await expect(page.locator('[data-case=stones]')).toContainText('sow on');
  await expect(page.locator('#extra-turn .rule')).toContainText('There is no limit');
  await expect(page.locator('#extra-turn .changed')).toHaveCount(0);
  await expect(page.getByText('Showing your saved rules. Avalanche rules')).toBeVisible();
  await expect(page.locator('#capture .share').first()).toHaveAttribute('data-share', /rules=avalanche#capture/);
  await expectAccessible(page, 'main');

  await page.goto('/how-to-play/?stones=6');
  await expect(page.getByText('Showing the rules in this link.')).toBeVisible();
  await expectPosition(page, '6.6.6.6.6.6.0-6.6.6.6.6.6.0-a');
  await expect(page.locator('#win')).toContainText('37 is always enough');
  await page.getByRole('link', { name: 'Show standard rules' }).click();
  await expect(page.locator('#setup .rule')).toContainText('48 stones');
  await expect(page.getByRole('link', { name: 'Open the rule questions' })).toHaveAttribute('href', /rules=standard/);
});

test('the minute’s film opens on its Pause, fits a phone, and Escape closes it', async ({ page }) => {
  await page.goto('/es/how-to-play/');
  await button(page, 'Míralo en un minuto').click();
  await expect(button(page, 'Pausa')).toBeFocused();
  await page.keyboard.press('Space');
  for (const part of ['.board', '.main']) await expect(page.locator(`.film ${part}`)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Míralo en un minuto')).toBeFocused();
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
  '?rules=standard&stones=12&end=no-move&sowing=relay&pie=true&extra=none&capture=empty&mirror=true',
  '?rules=standard&stones=12&capture=either-side&end=no-move&leftovers=emptier&sowing=relay&pie=true&extra=none&mirror=true',
];
for (const route of ['/how-to-play/', '/es/how-to-play/']) {
  test(`the card of ${route} prints its six pictures on one page, under the wordiest rules too`, async ({ page }) => {
    await page.emulateMedia({ media: 'print' });
    for (const query of WORDY) {
      await page.goto(route + query);
      await expect(page.locator('.address')).toContainText(`${route}?rules=`);
      await expect(page.locator('.rule-card small').first()).toHaveCount(query ? 1 : 0);
      await expect(page.locator('.board:visible')).toHaveCount(6);
      expect(await pageCounts(page), query).toEqual([1, 1]);
      const sideways = await page.pdf({ format: 'Letter', landscape: true });
      expect(sideways.toString('latin1').match(/\/Type \/Page\b/g), `${query} in landscape`).toHaveLength(1);
    }
  });
}

test('the guide also prints in full, with its questions open', async ({ page }) => {
  await page.addInitScript(() => (window.print = () => {}));
  await page.goto('/how-to-play/');
  await button(page, 'Print in full').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#no-board')).toBeVisible();
  await expect(page.locator('#leftovers > p')).toBeVisible();
  await expect(page.locator('.rule-card')).toBeHidden();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the guide is whole: about 900 words besides its questions, its pictures and the puzzle’s answer', async ({
    page,
  }) => {
    await page.goto('/how-to-play/');
    await expect(page.locator('.cases li')).toHaveCount(5);
    await expect(page.locator('.before-after:visible')).toHaveCount(5);
    const texts = await page
      .locator('.guide > section :is(h2, p, li:not(.cases *)):not(.question *, .its-lesson, .stage *, li *):visible')
      .allInnerTexts();
    expect(Math.abs(texts.join(' ').split(/\s+/).length - 900)).toBeLessThan(150);
    await page.getByText('Show the answer').click();
    await expect(page.locator('.before-after:visible')).toHaveCount(6);
  });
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
