// What a release has promised. The fixtures only ever grow: a failure here means that the product must change.
import { readFileSync } from 'node:fs';
import { LOCALES } from '../../src/i18n/locales';
import { addLearner, restore } from './support/classroom';
import { store } from './support/faults';
import { PHONE, button, expect, expectPosition, test } from './support/fixtures';
import { chooseFirstLearner, expectReleasedData, fixture } from './support/released';
import { wordsFor } from './support/words';
import { sample } from './support/sample';

test('every released route and anchor is still there, in every language', () => {
  const missing = LOCALES.flatMap((locale) =>
    Object.entries(fixture('anchors')).flatMap(([route, anchors]) => {
      const path = locale === 'en' ? route : `/${locale}${route}`;
      const html = readFileSync(`dist${path}index.html`, 'utf8');
      return anchors.filter((id) => !html.includes(` id="${id}"`)).map((id) => `${path}#${id}`);
    }),
  );
  expect(missing).toEqual([]);
});

test('every released link opens on the same board', async ({ page }) => {
  for (const [link, position] of Object.entries(fixture('links'))) {
    await page.goto(link);
    await expect(page.locator('[data-position]:visible').first(), link).toHaveAttribute('data-position', position);
  }
});

test('every other released link shows what it names', async ({ page }) => {
  for (const [link, { selector, text }] of Object.entries(fixture('parameters'))) {
    await page.goto(link);
    await expect(page.locator(`${selector}:visible`).first(), link).toContainText(text);
  }
});

for (const name of ['device', 'device-3', 'device-4']) {
  test(`the shared ${name} with every released record opens whole`, async ({ page }) => {
    await page.goto('/offline/');
    await page.evaluate((keys) => Object.assign(localStorage, keys), fixture(name));

    await page.goto('/play/');
    await expectPosition(page, '0.4.4.4.3.3.0-3.3.3.3.3.3.0-b');
    await expect(page.locator('.mirrored .far-sheet')).toBeVisible();
    await page.goto('/practice/?mode=mixed');
    await expect(page.locator('#c102')).toContainText('2 of 10');
    await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
    await page.goto('/learn/capture/');
    await expect(page.locator('[data-step]:visible').nth(1)).toBeVisible();
    await page.goto('/teachers/class/');
    await expect(page.locator('tbody tr')).toHaveText([/^Zoë/]);
    await expect(page.locator('option', { hasText: 'Room 4' })).toBeAttached();
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain(':aside:');

    await page.goto('/learners/');
    await chooseFirstLearner(page);
    await expectReleasedData(page);
  });
}

test('released classes keep their pupils, retakes and waiting results, and a learner their mistakes', async ({
  page,
}) => {
  await page.goto('/offline/');
  await page.evaluate((keys) => Object.assign(localStorage, keys), fixture('device-4'));
  await page.goto('/teachers/class/?check=a');
  await expect(page.locator('tbody tr')).toHaveText([/^Zoë attempt 2.*10\/10/]);
  await expect(page.getByRole('region', { name: 'Whose is this?' })).toContainText('Nobody');
  await page.locator('.class-choices select').first().selectOption('5B');
  await expect(page.locator('tbody tr')).toHaveText([/^Bo Li.*9\/10/, /^Chi Tran.*Not handed in/]);
  await page.goto('/practice/');
  await expect(page.locator('.work-on-this')).toContainText('Always skip');
});

test('a released place, race, upright board and game with a far friend open whole', async ({ page }) => {
  await store(page, fixture('device-5'));
  await page.goto('/');
  await page.getByRole('link', { name: 'Continue: Race again' }).click();
  await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
  await page.goto('/play/');
  await expect(page.locator('.board.upright')).toBeVisible();
  await expect(button(page, 'Send it again')).toBeVisible();
  await page.getByRole('button', { name: /^Look back/ }).click();
  await expect(page.locator('#table')).toContainText('A practice game');
});

test('a released band, tally, followed game and game of Oware open whole', async ({ page }) => {
  await store(page, fixture('device-6'));
  await page.goto('/teachers/period-5/present/#problem');
  await expect(page.locator('.bar-graph')).toHaveAccessibleName(/First: 7. Second: 4. Tie: 1/);
  await expect(page.locator('.bar-graph')).toContainText('0246810');
  await page.goto('/best-turn/');
  await expectPosition(page, '0.5.5.5.5.4.0-4.4.4.4.4.4.0-b');
  await expect(page.getByRole('status')).toContainText('Their move');
  await page.goto('/family/oware/play/');
  await expectPosition(page, '4.4.0.5.5.5.0-5.4.4.4.4.4.0-b');
});

test('released saved data opens whole', async ({ page }) => {
  await store(page, fixture('saved'));
  await expectReleasedData(page);
});

test('it becomes the first learner, and a tab of the first release then destroys nothing', async ({ page }) => {
  await store(page, fixture('saved'));
  await page.goto('/learners/');
  await addLearner(page, 'Green');

  // That tab saves over its records, and then clears them for a new learner.
  await page.evaluate(() => {
    for (const name of ['progress', 'practice', 'sets', 'play', 'games']) {
      localStorage.setItem(`last-stone:${name}`, '{"version":1}');
      if (name !== 'progress') localStorage.removeItem(`last-stone:${name}`);
    }
  });
  await chooseFirstLearner(page);
  await expectReleasedData(page);
});

for (const name of ['backup', 'backup-2', 'backup-3']) {
  test(`the released ${name} restores in a clean browser`, async ({ page }) => {
    await page.goto('/learners/');
    await restore(page, readFileSync(`tests/released/${name}.json`));
    await expect(page.locator('.learner-list button')).toContainText(['🐢', 'Green', 'Add a learner']);
    await expectReleasedData(page);

    await page.goto('/teachers/class/');
    await expect(page.locator('tbody tr')).toHaveText([/^Zoë/]);
    await page.goto('/learners/');
    await button(page, 'Green').click();
    await page.goto('/play/');
    await expect(page.locator('#table .rival')).toContainText(wordsFor('en').play['rung-3']());
    await expect(page.locator('#other-games')).toContainText('26');
    await page.goto('/set/?check=a');
    await expect(page.getByText('Question 2 of 10')).toBeVisible();
  });
}

test('every released anchor of a lesson opens its step @full', async ({ page }) => {
  test.slow();
  await page.setViewportSize(PHONE);
  for (const [route, anchors] of Object.entries(fixture('anchors')).filter(([path]) => path.startsWith('/learn/'))) {
    for (const id of sample(anchors, anchors.slice(-1))) {
      await page.goto('about:blank');
      await page.goto(`${route}#${id}`);
      await expect(page.locator('[data-step]:visible'), id).toHaveCount(1);
      await expect(page.locator(`#${id}`), id).toBeInViewport();
    }
  }
});
