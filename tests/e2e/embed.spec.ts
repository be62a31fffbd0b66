import { once } from 'node:events';
import { createServer } from 'node:http';
import { embedCode, embedHeight } from '../../src/components/share/embedCode';
import { solve } from './support/classroom';
import { brokenStorage } from './support/faults';
import {
  button,
  expect,
  expectPosition,
  expectResult,
  more,
  pit,
  ready,
  showMe,
  test as base,
} from './support/fixtures';
import { WIDE_FONT } from './support/fonts';
import { pathTo, wordsFor } from './support/words';

const BEFORE = '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a';
const AFTER = '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b';

/** `embed(route)` pastes the embed code into a long page of another site. Storage is blocked, unless a test says not. */
const test = base.extend({
  sandbox: ['', { option: true }],
  isBlocked: [true, { option: true }],
  embed: async ({ page, baseURL, sandbox, isBlocked }, use) => {
    const school = createServer((request, response) => {
      response.setHeader('content-type', 'text/html');
      const code = embedCode(baseURL + request.url, 'Kalah').replace('<iframe', `<iframe ${sandbox}`);
      response.end(`${code}${'<p>More of the class page</p>'.repeat(99)}`);
    }).listen(0, '127.0.0.1');
    await once(school, 'listening');
    if (isBlocked) await page.addInitScript(brokenStorage.blocked);

    await use(async (route) => {
      await page.goto(`http://localhost:${school.address().port}${route}`);
      return page.frameLocator('iframe');
    });
    school.close();
    school.closeAllConnections();
  },
});

async function expectNewTab(page, link, url) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
  await expect(tab).toHaveURL(url);
  await tab.close();
}

test('an exercise is solved in a cross-origin frame with storage blocked', async ({ page, embed }) => {
  const frame = await embed('/embed/capture-puzzle/');
  await pit(frame, 'A1').click();
  await expectResult(frame.locator('#capture-puzzle'), 'solved');
  await expectPosition(frame, AFTER);
  await expect(frame.getByRole('navigation')).toHaveCount(0);
  await expectNewTab(page, frame.getByRole('link'), '/learn/capture/#capture-puzzle');
});

test('so are a puzzle, a position, a set and a lesson', async ({ page, embed }) => {
  let frame = await embed('/embed/?puzzle=X201');
  await solve(frame, 'x201');
  await expectResult(frame.locator('#x201'), 'solved');

  frame = await embed(`/embed/?position=${BEFORE}&capture=none`);
  await pit(frame, 'A1').click();
  await expectPosition(frame, '0.4.1.1.4.5.6-4.3.2.5.4.3.6-b');
  await button(frame, 'Undo').click();
  await expectPosition(frame, BEFORE);

  frame = await embed('/embed/?rules=vying&stones=4&moves=a1');
  await button(frame, 'Swap sides').click();
  await expect(frame.getByRole('status')).toContainText('The players swapped sides');
  await expect(button(frame, 'Swap sides')).toHaveCount(0);

  frame = await embed('/embed/set/?puzzles=c102');
  await solve(frame, 'c102');
  await button(frame, 'See my card').click();
  await expect(frame.locator('.tally')).toHaveText(['1', '0', '0']);

  frame = await embed('/embed/lesson/capture/');
  await pit(frame.locator('#capture-puzzle'), 'A1').click();
  await expectResult(frame.locator('#capture-puzzle'), 'solved');
  await expectNewTab(page, frame.getByRole('link', { name: 'different rule' }), '/learn/variants/#empty-captures');
});

test('Down and Page Down scroll the class page, and show no answer', async ({ page, embed }) => {
  const frame = await embed('/embed/set/?puzzles=c102&title=Room+4');
  await frame.locator('.task').click();
  for (const key of ['ArrowDown', 'ArrowDown', 'PageDown', 'PageDown']) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText('Room 4');
  await solve(frame, 'c102');
  await button(frame, 'See my card').click();
  await expect(frame.locator('.tally')).toHaveText(['1', '0', '0']);
});

test('an embedded lesson copies the link of the lesson itself', async ({ page, context, embed, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const frame = await embed('/embed/lesson/variants/');
  await button(frame, 'Share').first().click();
  await frame.getByLabel('This step').check();
  await button(frame, 'Copy link').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(`${baseURL}/learn/variants/#`);
});

for (const [name, sandbox] of [
  ['whose storage is partitioned', ''],
  ['that is sandboxed', 'sandbox="allow-scripts allow-same-origin allow-popups"'],
  ['that is sandboxed with no origin', 'sandbox="allow-scripts"'],
]) {
  test.describe(() => {
    test.use({ sandbox, isBlocked: false });

    test(`a set runs to its code in a frame ${name}`, async ({ embed }) => {
      const frame = await embed('/embed/set/?puzzles=c102');
      await solve(frame, 'c102');
      await button(frame, 'See my card').click();
      await expect(frame.locator('.result-code')).toHaveText(/^\w{4} \w0\w\w \w{3}$/);

      // The sandbox allows no forms.
      await button(frame, 'Start fresh').click();
      await button(frame, 'Cancel').click();
      await button(frame, 'Start fresh').click();
      await button(frame, 'Clear and start').click();
      await expectResult(frame.locator('#c102'), 'open');
    });
  });
}

test.describe(() => {
  test.use({ isBlocked: false });

  test('a pupil who follows their card’s link out of a frame is not told that it is added', async ({ page, embed }) => {
    const frame = await embed('/embed/set/?puzzles=c102');
    await button(frame, 'Skip').click();
    await frame.getByLabel('Your name').fill('Sam');
    const opening = page.context().waitForEvent('page');
    await frame.getByRole('link', { name: 'Link for the teacher' }).click();
    await expect((await opening).getByRole('heading', { level: 2 })).toHaveText('Your teacher does not have this yet');
  });
});

test.describe('in a frame that allows no forms', () => {
  test.use({ sandbox: 'sandbox="allow-scripts allow-same-origin"', isBlocked: false });

  test('Enter in a field confirms its dialog', async ({ embed }) => {
    const frame = await embed('/learners/');
    await button(frame, 'Add a learner').click();
    await frame.getByLabel('Nickname (optional)').fill('Green');
    await frame.getByLabel('Nickname (optional)').press('Enter');
    await expect(frame.getByRole('link', { name: 'Play as Green' })).toBeVisible();
  });

  test('a dialog that is in no island closes', async ({ page, embed }) => {
    await page.setViewportSize({ width: 800, height: 720 });
    const frame = await embed('/learn/capture/');
    await frame.locator('.progress-button:visible').click();
    await button(frame, 'Close').click();
    await expect(frame.getByRole('dialog')).toHaveCount(0);
  });
});

test('a speed that was picked with the mouse leaves the arrows to the clicker', async ({ page }) => {
  await page.goto('/embed/capture-puzzle/');
  await pit(page, 'A1').click();
  const speed = (await more(page)).getByLabel('Speed');
  await speed.dispatchEvent('pointerdown');
  await speed.focus();
  await speed.selectOption('slow');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(speed).toHaveValue('slow');
});

for (const [forward, back] of [
  ['PageDown', 'PageUp'],
  ['ArrowRight', 'ArrowLeft'],
]) {
  test(`${forward} asks before it shows the answer, then steps stone by stone`, async ({ page }) => {
    const caption = page.locator('.caption');
    const press = (key) => page.keyboard.press(key);
    await page.goto('/embed/capture-puzzle/');
    await ready(page.locator('.stage'));
    await press(forward);
    await expect(page.getByText('Press again to show the answer.')).toBeVisible();
    await expectPosition(page, BEFORE);

    for (const [key, text] of [
      [forward, 'Before the move.'],
      [forward, 'Pick up all 2 stones in A1.'],
      [forward, 'A2: one stone. 1 left in hand.'],
      [back, 'Pick up all 2 stones in A1.'],
    ]) {
      await press(key);
      await expect(caption).toContainText(text);
    }

    // A pit that was clicked waits too, and does not take the keys.
    await button(page, 'Try it myself').click();
    await pit(page, 'A4').click();
    await expect(caption).toHaveText('Before the move.');
    await expect(button(page, 'Try again')).toHaveCount(0);
    await press(forward);
    await press(forward);
    await expect(button(page, 'Try again')).toBeVisible();
    await expect(page.locator('.stage-sheet')).toHaveClass(/miss/);
    await press(back);
    await expect(caption).toContainText('Pick up the stone in A4.');
  });
}

test('nothing tells the class that a move is right before its last stone falls', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.goto('/embed/set/?puzzles=c102.c103');
  const sheet = page.locator('.stage-sheet');
  const look = () => sheet.evaluate((root) => [getComputedStyle(root).background, root.lastElementChild.textContent]);
  await expect(page.locator('#c102')).toBeVisible();
  const before = await look();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await solve(page, 'c102');
  await expectResult(page.locator('#c102'), 'solved');
  await expect(page.locator('.said')).toHaveCSS('opacity', '0');
  await expect(button(page, 'Skip')).toBeEnabled();
  await expect.poll(() => look()).toEqual(before);

  await button(await more(page), 'Skip to the end').click();
  await expect(button(page, 'Next')).toBeVisible();
  await expect.poll(async () => (await look())[0]).not.toEqual(before[0]);
});

test('a window too small for the board scrolls by keyboard', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 360 });
  await page.goto('/es/embed/capture-puzzle/');
  await ready(page.locator('.stage'));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expectPosition(page, BEFORE);
  await expect(page.locator('.translated')).toContainText('traducido');
});

test('the arrow keys still reach the pits, and the view can fill the screen', async ({ page }) => {
  await page.goto('/embed/opening-move/');
  await ready(page.locator('.stage'));
  await pit(page, 'A1').focus();
  await page.keyboard.press('ArrowRight');
  await expect(pit(page, 'A2')).toBeFocused();
  await button(page, 'Full screen').click();
  await expect(page.locator(':fullscreen')).toHaveCount(1);
});

for (const fontScale of ['100%', WIDE_FONT]) {
  test.describe(() => {
    test.use({ fontScale });

    test(`the wordiest boards fit a projector in large type, and fit the embed code, in type at ${fontScale} @full`, async ({
      page,
    }) => {
      const measure = () =>
        page.evaluate(() => {
          const [root, feedback] = [document.documentElement, document.querySelector('.reply')];
          const [wood, title] = ['.wood', '.stage-task'].map((part) =>
            document.querySelector(part).getBoundingClientRect(),
          );
          return {
            spill: Math.max(
              root.scrollHeight - innerHeight,
              root.scrollWidth - innerWidth,
              feedback.scrollHeight - feedback.offsetHeight,
              title.bottom - wood.top - 2,
            ),
            type: parseFloat(getComputedStyle(feedback).fontSize),
            board: wood.width / innerWidth,
          };
        });

      for (const route of [
        'leftovers-to-emptier/',
        'final-score/',
        'pie-choice/',
        '?puzzle=e301',
        'set/?puzzles=n301',
      ]) {
        const locale = route.startsWith('leftovers') ? 'es' : 'en';
        await page.goto(pathTo(locale, `/embed/${route}`));
        await showMe(page);
        await expect(page.getByRole('status')).toContainText(wordsFor(locale).exercise.shown());
        for (const [width, height, type] of [
          [1920, 1080, 32],
          [1280, 720, 22],
          [1024, 768, 22],
          [640, embedHeight(page.url()), 15],
          [360, embedHeight(page.url()), 15],
        ]) {
          await page.setViewportSize({ width, height });
          const view = await measure();
          // Heights are rounded to whole pixels, some up and some down.
          expect.soft(view.spill, `${route} at ${width}`).toBeLessThanOrEqual(1);
          expect.soft(view.type, `${route} at ${width}`).toBeGreaterThan(type);
          expect.soft(view.board, `${route} at ${width}`).toBeGreaterThan(0.55);
        }
      }
    });
  });
}
