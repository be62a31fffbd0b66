// A tap acts only on what the reader could see when they made it.
import { solve } from './support/classroom';
import { PHONE, board, button, expect, expectPosition, expectResult, pit, ready, test } from './support/fixtures';
import { moves, openPlay } from './support/play';

test.use({ viewport: PHONE, hasTouch: true });

test.describe('while stones are being sown', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  async function openStopped(page, query) {
    await page.clock.install();
    await openPlay(page, query);
    await page.clock.pauseAt(Date.now() + 3_600_000);
  }

  test('a long relay has Skip in view', async ({ page }) => {
    await openStopped(page, '?opponent=friend&rules=avalanche&stones=12');
    await pit(page, 'A1').click();
    await page.getByRole('button', { name: 'Skip', exact: true }).click();
    await expect(page.locator('.hand')).toHaveCount(0);
  });

  test('a tap on a pit only skips', async ({ page }) => {
    await openStopped(page, '?opponent=friend');
    await pit(page, 'A3').click();
    await page.clock.runFor(150);
    await expect(page.locator('.hand')).toBeVisible();
    await pit(page, 'A1').click();
    await expect(pit(page, 'A6')).toHaveAccessibleName(/5 stones,/);
    await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
    await pit(page, 'A1').click();
    await expectPosition(page, '0.5.1.6.6.5.1-4.4.4.4.4.4.0-b');
  });

  test('so does a finger that lifts after the last stone has fallen', async ({ page }) => {
    await openStopped(page, '?opponent=friend');
    await pit(page, 'A3').click();
    await pit(page, 'A5').hover();
    await page.mouse.down();
    await page.clock.resume();
    await expect(page.locator('.stage-sheet')).not.toHaveClass(/playing/);
    await page.mouse.up();
    await pit(page, 'A1').click();
    await expect(moves(page)).toHaveText([/A3/, /A1/]);
  });

  test('a tap in a finished game wipes none of its later moves', async ({ page }) => {
    await openStopped(page, '?position=0.0.1.0.0.4.18-1.2.4.0.0.1.18-a&moves=a6.b1.a3&opponent=friend');
    await moves(page).first().click();
    await page.clock.runFor(150);
    await pit(page, 'B2').click();
    await page.clock.runFor(150);
    await expectPosition(page, '0.0.1.0.0.0.19-2.3.5.0.0.1.18-b');
    await expect(moves(page)).toHaveText([/A6/, /B1/, /A3/]);
  });
});

/** Each gives its second tap once the page has answered the first, as a slow finger does. */
const doubles = {
  async 'a double click'(page, { x, y }) {
    await page.mouse.move(x, y);
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await page.waitForTimeout(100);
    }
  },
  async 'a double tap'(page, { x, y }) {
    const screen = await page.context().newCDPSession(page);
    // The touches carry their own times, so that a busy machine cannot stretch the gap.
    const start = Date.now() / 1000;
    for (const after of [0, 0.2]) {
      const touch = (type, touchPoints, timestamp) =>
        screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      await touch('touchStart', [{ x, y }], start + after);
      await touch('touchEnd', [], start + after + 0.03);
      await page.waitForTimeout(100);
    }
  },
};

for (const [name, twiceAt] of Object.entries(doubles)) {
  const twice = async (page, target) => {
    await ready(target);
    const { x, y, width, height } = await target.boundingBox();
    await twiceAt(page, { x: x + width / 2, y: y + height / 2 });
  };

  test.describe(name, () => {
    test('on Next brings one puzzle, untouched', async ({ page }) => {
      await page.goto('/practice/?puzzle=c102');
      await solve(page, 'c102');
      await twice(page, button(page, 'Next'));
      await expectResult(page.locator('#capture-puzzle'), 'open');
      await expect(page.getByRole('status').first()).toHaveText(/^Tap one of your pits/);
      await twice(page, button(page, /^(Next|Skip)/));
      await expectResult(page.locator('#c103'), 'open');
    });

    test('on Skip skips one puzzle of a set', async ({ page }) => {
      await page.goto('/set/?puzzles=c102.c103.c104');
      await twice(page, button(page, 'Skip'));
      await expect(page.getByText('Puzzle 2 of 3')).toBeVisible();
    });

    test('answers one question of the finder', async ({ page }) => {
      await page.goto('/rules/');
      await twice(page, button(page, '3 stones a pit'));
      await expect(page.getByText('Question 2 of 8')).toBeVisible();
    });

    test('on a choice gives it once', async ({ page }) => {
      await page.goto('/learn/capture/#nothing-facing');
      const exercise = page.locator('#nothing-facing');
      await exercise.evaluate((root) => root.addEventListener('click', () => (window.taps = (window.taps ?? 0) + 1)));
      await twice(page, button(exercise, 'Capture'));
      await expectResult(exercise, 'missed');
      await expect.poll(() => page.evaluate(() => window.taps)).toBe(1);
    });
  });
}

test('a number pad takes the same key twice', async ({ page }) => {
  await page.goto('/referee/');
  await button(page, '7').dblclick();
  await expect(board(page)).toHaveAttribute('data-position', /^7\.7\.4/);
});

test('Undo after Stay takes back the Stay', async ({ page }) => {
  await openPlay(page, '?pie=true&opponent=friend&moves=a1');
  await button(page, 'Stay as B').click();
  await button(page, 'Undo').click();
  await expect(button(page, 'Swap sides')).toBeVisible();
  await expectPosition(page, '0.5.5.5.5.4.0-4.4.4.4.4.4.0-b');
});

test('one press of Undo too many wipes nothing', async ({ page }) => {
  await openPlay(page, '?opponent=friend&moves=a3.a1');
  await button(page, 'Undo').focus();
  for (let press = 0; press < 3; press++) await page.keyboard.press('Enter');
  await expect(button(page, 'Undo')).toBeFocused();
  await expect(moves(page)).toHaveText([/A3/, /A1/]);
});
