// Back, Forward, reload and the language switch all return the reader to what they had.
import { brokenStorage } from './support/faults';
import {
  button,
  expect,
  expectPosition,
  expectResult,
  inSpanishFromMore,
  pit,
  ready,
  switchTo,
  test,
} from './support/fixtures';
import { START, moves, openPlay, table } from './support/play';

const VYING = '6.6.6.6.6.6.0-6.6.6.6.6.6.0-a';
const AFTER_A3 = '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a';
const inSpanish = (page) => switchTo(page, 'Español');

test.describe('the language switch', () => {
  test('keeps the place in a lesson, and the exercise in hand', async ({ page }) => {
    await page.goto('/learn/extra-turn/?view=page');
    const exercise = page.locator('#chain-three');
    await ready(exercise);
    await pit(exercise, 'A6').click();
    await inSpanish(page);
    await expect(page).toHaveURL(/\/es\//);
    await expect(exercise).toBeInViewport();
    await expectPosition(exercise, '3.2.6.5.2.0.6-4.3.2.5.3.2.5-a');
  });

  test('tells a missed puzzle’s reply again', async ({ page }) => {
    await page.goto('/practice/?puzzle=capture-puzzle');
    await ready(page.locator('.exercise'));
    await pit(page, 'A2').click();
    await inSpanish(page);
    await expect(page.getByRole('status')).toContainText('Sembraste 3 piedras desde A2');
    await expectResult(page.locator('.exercise'), 'missed');
  });

  test('is behind More, and keeps a game that could not be saved', async ({ page }) => {
    await page.addInitScript(brokenStorage.full);
    await openPlay(page);
    await pit(page, 'A3').click();
    await inSpanishFromMore(page);
    await expect(page).toHaveURL(/\/es\/play/);
    await expectPosition(page, AFTER_A3);
  });

  test('keeps the rules and the opponent of a game with no move yet', async ({ page }) => {
    await openPlay(page);
    await button(page, 'New game').click();
    await page.getByRole('dialog').getByRole('radio', { name: 'Elephant' }).check();
    await page.locator('dialog summary').click();

    await button(page, 'Vying rules').click();
    await button(page, 'Start the game').click();
    await inSpanish(page);
    await expect(page.locator('select:visible').first()).toHaveValue('rung-8');
    await expectPosition(page, VYING);
  });
});

test('Back and Forward on /play/ bring the board of their address', async ({ page }) => {
  await openPlay(page, '?moves=a3&opponent=friend');
  await page.evaluate(() => history.pushState(null, '', '?rules=vying&opponent=friend'));
  await page.goBack();
  await page.goForward();
  await expectPosition(page, VYING);
  await page.goBack();
  await expectPosition(page, AFTER_A3);
});

test('text that is being typed in the referee lasts through a reload', async ({ page }) => {
  const box = page.getByRole('textbox', { name: 'Paste a position or a link' });
  await page.goto('/referee/');
  await box.fill('4 4 4');
  await page.reload();
  await expect(box).toHaveValue('4 4 4');
});

test('Back from a jump within /play/ leaves the address on the game in hand', async ({ page }) => {
  await openPlay(page, '?opponent=friend');
  await page.evaluate(() => (location.hash = 'content'));
  await pit(page, 'A3').click();
  await page.goBack();
  await expectPosition(page, AFTER_A3);
  await expect(page).toHaveURL(/moves=a3/);
});

test('the referee takes up rules that were saved since it was left', async ({ page }) => {
  await page.goto('/referee/');
  await expectPosition(page, START);
  await page.goto('/how-to-play/?rules=vying&stones=5');
  await button(page, 'Make these my rules').click();
  await page.goBack();
  await expectPosition(page, '5.5.5.5.5.5.0-5.5.5.5.5.5.0-a');
});

test('a link that is refused for its position keeps its rules', async ({ page }) => {
  await openPlay(page, '?position=1.2.3&rules=vying');
  await expect(page.getByRole('alert')).toContainText('This has 3 numbers');
  await expectPosition(page, VYING);

  await page.goto('/referee/?position=1.2.3&rules=vying');
  await page.getByRole('textbox', { name: 'Paste a position or a link' }).fill(VYING);
  await button(page, 'Show this board').click();
  await expect(page).toHaveURL(/rules=vying$/);
});

test('a browser that refuses a flood of addresses, as Safari does, never has cause to @full', async ({ page }) => {
  await page.addInitScript(() => {
    const times = [];
    for (const name of ['pushState', 'replaceState']) {
      const write = history[name].bind(history);
      history[name] = (...entry) => {
        times.push(performance.now());
        if (times.filter((time) => time > performance.now() - 30_000).length > 100)
          throw new DOMException('', 'SecurityError');
        write(...entry);
      };
    }
  });
  await openPlay(page, '?moves=a3.a6&opponent=friend');
  await table(page).evaluate(async (root) => {
    for (let press = 0; press < 150; press++) {
      [...root.querySelectorAll('button')].find((each) => each.textContent === (press % 2 ? 'Redo' : 'Undo')).click();
      await new Promise(requestAnimationFrame);
    }
  });
  await pit(page, 'B1').click();
  // The reload may come before the address has caught up.
  await page.reload();
  await expect(moves(page)).toHaveCount(3);
  await expect(page).toHaveURL(/moves=a3\.a6\.b1/);
});
