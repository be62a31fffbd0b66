import { readFileSync } from 'node:fs';
import { CELLS } from '../../src/engine';
import { judge } from '../../src/features/oware/judge';
import { TASKS } from '../../src/features/oware/tasks';
import { PHONE, board, button, expect, expectAccessible, expectPosition, pit, ready, test } from './support/fixtures';
import { pageCounts } from './support/paper';
import { hurry } from './support/play';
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
      if (task.goal)
        await controlFor(page, { cell: CELLS.find((cell) => judge(task, cell).result === 'solved') }).press('Enter');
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

  test(`a game of Oware in ${locale} is played to its end by hints`, async ({ page, context }) => {
    test.slow();
    await hurry(context);
    await page.goto(pathTo(locale, PLAY));
    await ready(table(page));
    await table(page).evaluate(
      async (root, hint) => {
        while (!root.querySelector('[data-position$="end"]')) {
          const ringed = root.querySelector('.hollow:has(.target)');
          const isHint = ringed && root.querySelector('.tag')?.textContent === hint.tag;
          (isHint
            ? ringed
            : [...root.querySelectorAll('button')].find((each) => each.textContent === hint.button)
          )?.click();
          await new Promise((resolve) => setTimeout(resolve, 20));
        }
      },
      { tag: t.marks.tapHere(), button: t.coach.hint() },
    );
    await expect(table(page).locator('.main')).toHaveText(t.play.playNext({ name: t.play['rung-3']() }));
    await expectAccessible(page);
  });
}

test('whoever sows or captures the Kalah way is told so', async ({ page }) => {
  await page.goto('/family/oware/#oware-landing');
  await pit(step(page), 'B2').click();
  await expect(step(page).getByRole('status')).toContainText('That is the Kalah way');
  await page.goto('/family/oware/#oware-capture');
  await pit(step(page), 'A1').click();
  await expect(step(page).getByRole('status')).toContainText('That captures in Kalah');
  await page.goto('/');
  await expect(page.locator('#start')).toHaveAttribute('href', '/family/oware/#oware-capture');
});

test('a game resumes, and someone else’s link takes nothing from it', async ({ page }) => {
  const MINE = '4.4.0.5.5.5.0-5.4.4.4.4.4.0-b';
  await page.goto(PLAY);
  await button(page, 'New game').click();
  await expectAccessible(page);
  await button(page, 'Two players').click();
  await pit(page, 'A3').press('Enter');
  await pit(page, 'B1').press('Enter');
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/opponent=friend&moves=a3$/);

  await page.goto(`${PLAY}?opponent=friend&moves=a1.a2`);
  await expect(page.getByRole('alert')).toContainText('Move 2');
  await page.goto(PLAY);
  await expectPosition(page, MINE);
  await page.goto(`${PLAY}?opponent=friend&moves=a1`);
  await pit(page, 'B6').click();
  await button(page, 'New game').click();
  await button(page, 'Go on: Two players, move 1').click();
  await expectPosition(page, MINE);
  await page.goBack();
  await expect(board(page)).toHaveAttribute('data-position', /-a$/);
});

test('two tabs that play on in one game keep both lines', async ({ page, context }) => {
  await page.goto(`${PLAY}?opponent=friend`);
  await pit(page, 'A3').click();
  const other = await context.newPage();
  await other.goto(PLAY);
  await pit(other, 'B1').click();
  await pit(page, 'B6').click();
  await other.reload();
  await expectPosition(other, '4.4.0.5.5.5.0-0.5.5.5.5.5.0-a');
});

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
});
