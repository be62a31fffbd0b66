import { isBonus, stepsOf } from '../../src/content/exercises';
import { TRAIL } from '../../src/content/trail';
import { store } from './support/faults';
import { board, button, expect, pit, test } from './support/fixtures';
import { hurry, playOn, positionOn } from './support/play';
import { controlFor, expectStep, mainButton, solutionOf, step } from './support/player';
import { fixture } from './support/released';
import { sampledLocales } from './support/sample';
import { pathTo, wordsFor } from './support/words';

const start = (page) => page.locator('#start');
const stop = (page, id) => page.locator(`[data-stop="${id}"]`);

/** Asks for a hint at each turn and takes it, for `count` taps or to the end. */
const followHints = (page, hint, count = 1000) =>
  step(page).evaluate(
    async (root, [name, taps]) => {
      for (let left = taps; left > 0 && !root.querySelector('[data-result="solved"]');) {
        const ringed =
          root.querySelector('.tag') && root.querySelector('.hint') && root.querySelector('.hollow:has(.target)');
        const help = [...root.querySelectorAll('.actions button')].find((each) => each.textContent === name);
        (root.querySelector('.stage-sheet .main') ?? ringed ?? help)?.click();
        if (ringed) left--;
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    },
    [hint, count],
  );

for (const locale of sampledLocales) {
  test(`from Start through both races to a win over Chick, leaving on the way, in ${locale}`, async ({
    page,
    context,
  }) => {
    test.slow();
    const t = wordsFor(locale);
    await hurry(context);
    const leaveAndContinue = async () => {
      await page.locator(':is(.stage-bar > a, .brand):visible').click();
      await expect(start(page)).toContainText(t.home.continue());
      await start(page).click();
    };
    await page.goto(pathTo(locale, '/'));
    await page.getByRole('link', { name: t.home.start() }).click();

    for (const lesson of TRAIL.slice(0, TRAIL.indexOf('variants'))) {
      for (const source of stepsOf(lesson).filter((each) => !isBonus(each))) {
        await expectStep(page, source.id);
        if (['your-store', 'exact-count'].includes(source.id)) await leaveAndContinue();
        await expectStep(page, source.id);
        if (source.goal) for (const answer of solutionOf(source.id)) await controlFor(page, answer).press('Enter');
        if (source.show?.pit) await mainButton(page).press('Enter');
        if (source.isGame) {
          await followHints(page, t.exercise.hint(), 2);
          await leaveAndContinue();
          await expectStep(page, source.id);
          await expect(board(step(page))).not.toHaveAttribute('data-position', source.position);
          await followHints(page, t.exercise.hint());
        }
        await button(step(page), t.exercise.next()).press('Enter');
      }
      await expect(step(page)).toHaveAttribute('data-stars', '3');
      if (lesson === 'capture') await leaveAndContinue();
      else await mainButton(page).click();
    }

    await expect(page).toHaveURL(/learn\/variants/);
    await page.goto(pathTo(locale, '/learn/variants/#recap'));
    await page.getByRole('link', { name: t.play.playNext({ name: t.play['rung-2']() }) }).click();
    await expect(page.locator('.seat')).toContainText(t.play['rung-2']());
    await playOn(page, 2);
    const position = await positionOn(page);
    await leaveAndContinue();
    await expect(board(page)).toHaveAttribute('data-position', position);
    await page.goto(pathTo(locale, '/learn/'));
    await expect(stop(page, 'first-game')).toContainText(t.home.wins({ count: 1 }));
    await expect(page.locator('.stop.done')).toHaveCount(8);
  });
}

test('bonus steps follow the stars, and keep their place in an assignment', async ({ page }) => {
  const skipFrom = async (link) => {
    await page.goto(link);
    await button(step(page), 'Skip').click();
  };
  await skipFrom('/learn/capture/#after-a-capture');
  await expectStep(page, 'recap');
  await skipFrom('/learn/capture/?lessons=capture#after-a-capture');
  await expectStep(page, 'round-the-board');

  await store(page, { 'last-stone:progress': { version: 1, solved: ['last-move', 'final-score', 'out-first'] } });
  await page.goto('/learn/endgame/#recap');
  await page.getByRole('link', { name: 'Bonus steps' }).click();
  await expectStep(page, 'level-stores');
  await expect(step(page).locator('.stage-bar')).toContainText('Bonus');
});

test('a learner of an earlier release keeps their stars and wins, and lands on a sensible stop', async ({ page }) => {
  await store(page, fixture('learners-on-the-path'));
  await page.goto('/learn/');
  await expect(stop(page, 'capture')).toContainText('3 of 3 stars');
  await expect(stop(page, 'rung-2')).toContainText('2 wins');
  await expect(start(page)).toHaveText('Continue Play well');
});

test('beating the last opponent is celebrated', async ({ page }) => {
  await store(page, { 'laststone:learner:ladder': { version: 1, tallies: [{ rung: 'rung-8', won: 1 }] } });
  await page.goto('/');
  await expect(page.locator('.champion-line')).toBeVisible();
  await page.goto('/learn/');
  await expect(page.locator('.finish .confetti')).toBeVisible();
});

test('opening a lesson and leaving it does not move Continue, and the current stop opens the step that was left', async ({
  page,
}) => {
  await page.goto('/learn/capture/#capture-puzzle');
  await pit(step(page), 'A2').click();
  await page.goto('/learn/setup/');
  await page.locator(':is(.stage-bar > a, .brand):visible').click();
  for (const way of [start(page), stop(page, 'capture')])
    await expect(way).toHaveAttribute('href', '/learn/capture/#capture-puzzle');
});
