import { readFileSync } from 'node:fs';
import { TASKS } from '../../src/features/oware/tasks';
import { owareDrill } from '../../src/tutor/oware';
import { PHONE, button, expect, expectAccessible, pit, ready, test } from './support/fixtures';
import { pageCounts } from './support/paper';
import { controlFor, expectStep, mainButton, step } from './support/player';
import { sampledLocales } from './support/sample';
import { watchWeight } from './support/weight';
import { pathTo, wordsFor } from './support/words';

test.use({ viewport: PHONE });

const PLAY = '/family/oware/play/';
const table = (page) => page.locator('#oware-table');

test('a seven-pit board leads to its game, and to Kalah on it', async ({ page }) => {
  await page.goto('/rules/');
  await page.getByText('None of these').click();
  await page.locator('.other-game a').click();
  await page.locator('summary', { hasText: 'Two rows of seven' }).click();
  await expect(page.getByText('leave one facing pair of pits empty')).toBeVisible();
  await page.getByRole('link', { name: 'Yes', exact: true }).click();
  await expect(page.locator('#sungka')).toBeInViewport();
  await expect(page.locator('#sungka use')).toHaveCount(14);
  await expectAccessible(page);
});

for (const locale of sampledLocales) {
  const t = wordsFor(locale);

  test(`the Oware lesson in ${locale} goes to three stars, which show on the path`, async ({ page }) => {
    await page.goto(pathTo(locale, '/family/oware/'));
    for (const task of TASKS) {
      await expectStep(page, task.id);
      if (task.goal) await controlFor(page, owareDrill(task).solution()[0]).press('Enter');
      else if (task.pit) await mainButton(page).press('Enter');
      await expect.soft(button(step(page), t.exercise.next())).toBeInViewport({ ratio: 1 });
      if (task.id === 'oware-chain') await expectAccessible(page);
      await button(step(page), t.exercise.next()).press('Enter');
    }
    await expect(step(page)).toHaveAttribute('data-stars', '3');
    expect(await pageCounts(page)).toEqual([1, 1]);
    await page.goto(pathTo(locale, '/'));
    await expect(page.locator('[data-stop="family"]')).toContainText(t.player.stars({ count: 3 }));
    await page.goto(pathTo(locale, '/family/'));
    expect(Math.max(...(await pageCounts(page)))).toBeLessThanOrEqual(3);
  });
}

test('no Kalah page runs Oware’s code', async ({ page }) => {
  const runsOware = async (route) => {
    const weigh = watchWeight(page);
    await page.goto(route);
    await ready(page.locator('astro-island > *').first());
    const scripts = (await weigh()).scripts.split(' ');
    return scripts.some((path) => readFileSync(`dist${path}`, 'utf8').includes('isGrandSlam'));
  };
  for (const route of ['/', '/play/', '/learn/capture/', '/teachers/period-3/present/', '/print/week/'])
    expect(await runsOware(route), route).toBe(false);
  expect(await runsOware(PLAY)).toBe(true);
});

test('when a game ends under the keys, the focus goes to the way on', async ({ page }) => {
  await page.goto(`${PLAY}?position=0.0.0.0.1.1.23-1.4.0.0.0.0.18-a`);
  await ready(table(page));
  await pit(page, 'A6').press('Enter');
  await expect(table(page).locator('.main')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'New game').click();
  await expectAccessible(page, 'dialog');
});
