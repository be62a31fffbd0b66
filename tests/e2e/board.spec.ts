import { hold } from './support/faults';
import { button, expect, expectPosition, expectResult, more, pit, ready, test } from './support/fixtures';

const BEFORE = '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a';
const AFTER = '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b';

async function open(page, lesson, id) {
  await page.goto(`/learn/${lesson}/#${id}`);
  const exercise = page.locator(`#${id}`);
  await ready(exercise);
  return exercise;
}

/** The stones that are drawn in each hollow, in sowing order. */
const drawn = (root) =>
  root
    .locator('.bowl')
    .evaluateAll((bowls) => bowls.map((bowl) => bowl.querySelectorAll(':scope > .stones circle').length).join('.'));

test('a tap that is no move says why', async ({ page }) => {
  const exercise = await open(page, 'capture', 'capture-puzzle');
  for (const [name, reason] of [
    ['Your store', 'That is a store'],
    ['A3', 'A3 is empty'],
    ['B2', 'Pick one from A1 to A6'],
  ]) {
    await pit(exercise, name).click();
    await expect(exercise.getByRole('status')).toContainText(reason);
  }
  await expectResult(exercise, 'open');
  await expectPosition(exercise, BEFORE);
});

test('a double tap counts once, and a hint’s marks reach a screen reader', async ({ page }) => {
  const exercise = await open(page, 'capture', 'capture-puzzle');
  await pit(exercise, 'A2').dblclick();
  await expect(exercise.getByRole('status')).toContainText('which already held 4');
  await expect(pit(exercise, 'A5')).toHaveAccessibleName(/, faces B2, Stone 3 falls here/);
});

test('hollows are named by label, owner and count, and the arrow keys reach them', async ({ page }) => {
  const exercise = await open(page, 'capture', 'capture-puzzle');
  await pit(exercise, 'A5').focus();
  for (const [key, name] of [
    ['ArrowLeft', 'A4, your pit, 1 stone, faces B3'],
    ['ArrowUp', 'B3, opponent’s pit, 2 stones, faces A4'],
    ['ArrowRight', 'B2, opponent’s pit, 3 stones, faces A5'],
    ['ArrowDown', 'A5, your pit, 4 stones, faces B2'],
    ['ArrowRight', 'A6, your pit, 5 stones, faces B1'],
    ['ArrowRight', 'Your store, 6 stones'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator(':focus')).toHaveAccessibleName(name);
  }
});

test('keys 1 to 6 sow, and other keys say the score, the board and the facing pit', async ({ page }) => {
  const exercise = await open(page, 'capture', 'capture-puzzle');
  // Anywhere else, a key must not spend the first try.
  await more(exercise);
  await page.keyboard.press('2');
  await page.keyboard.press('Escape');
  await page.keyboard.press('2');
  await pit(exercise, 'A6').press('1');
  await expectPosition(exercise, AFTER);
  await expect(button(exercise, 'Next')).toBeFocused();
  await pit(exercise, 'A2').focus();
  for (const [key, said] of [
    ['f', 'B5, opponent’s pit, 4 stones, faces A2.'],
    ['s', 'Your store, 12 stones. Opponent’s store, 6 stones.'],
    ['B', /^Kalah board. A1 to A6: 0, 4, 0, 1, 4, 5. Your store: 12. B1 to B6: /],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator('#toast')).toHaveText(said);
  }
  await button(await more(exercise), 'Say the score').press('Enter');
  await expect(page.locator('#toast')).toHaveText(/^Your store, 12/);
});

test('with no movement, a move keeps its arcs and its link, and every ring its label', async ({ page }) => {
  for (const [lesson, id, label, hops, links, tag] of [
    ['capture', 'capture-puzzle', 'A1', 2, 1, 'Capture! +6'],
    ['capture', 'round-the-board', 'A3', 2, 0, 'Last stone'],
    ['one-turn', 'their-store', 'A6', 10, 0, 'Last stone'],
    ['extra-turn', 'opening-move', 'A3', 4, 0, 'Extra turn!'],
    ['endgame', 'sweep', 'A6', 0, 0, 'Sweep +7'],
  ]) {
    await page.goto(`/learn/${lesson}/#${id}`);
    const shown = page.locator(`[data-step="${id}"]`);
    await pit(shown, label).click();
    await expect(shown.locator('.tag')).toHaveText(tag);
    await expect(shown.locator('.hop')).toHaveCount(hops);
    await expect(shown.locator('.wood > .link')).toHaveCount(links);
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  }
});

test('at 200% zoom, reaching a pit by keyboard brings its feedback into view', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await page.goto('/practice/');
  await ready(page.locator('h1'));
  await pit(page, 'A2').focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toBeInViewport({ ratio: 0.9 });
});

test('with reduced motion a move shows its result at once, and can still be stepped through', async ({ page }) => {
  await page.clock.install();
  const exercise = await open(page, 'capture', 'capture-puzzle');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await pit(exercise, 'A1').click();
  await expect.poll(() => drawn(exercise)).toBe('0.4.0.1.4.5.12.4.3.2.0.4.3.6');
  await button(await more(exercise), 'Back one stone').click();
  await expect.poll(() => drawn(exercise)).toBe('0.4.1.1.4.5.6.4.3.2.5.4.3.6');
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a tap made before the board has loaded is kept', async ({ page }) => {
  const release = await hold(page, '**/LessonExercise*.js');
  await page.goto('/learn/capture/#capture-puzzle', { waitUntil: 'commit' });
  const exercise = page.locator('#capture-puzzle');
  await pit(exercise, 'A1').click();
  await expectPosition(exercise, BEFORE);
  release();
  await expectPosition(exercise, AFTER);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  async function openStopped(page, lesson, id) {
    await page.clock.install();
    const exercise = await open(page, lesson, id);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    return exercise;
  }

  test('stones travel one at a time, under a single announcement', async ({ page }) => {
    const exercise = await open(page, 'capture', 'capture-puzzle');
    await exercise.evaluate((root) => {
      window.seen = { status: new Set(), counts: new Set(), flights: 0 };
      new MutationObserver(() => {
        seen.status.add(root.querySelector('[role=status]').textContent);
        seen.counts.add(
          [...root.querySelectorAll('.count')]
            .slice(0, 7)
            .map((count) => count.textContent)
            .join('.'),
        );
        seen.flights += document.getAnimations().filter((animation) => !(animation instanceof CSSTransition)).length;
      }).observe(root, { subtree: true, childList: true, characterData: true });
    });
    await pit(exercise, 'A1').click();
    await expect.poll(() => page.evaluate(() => [...seen.counts].at(-1))).toMatch(/12$/);
    const { counts, announcements, flights } = await page.evaluate(() => ({
      ...seen,
      counts: [...seen.counts],
      announcements: [...seen.status],
    }));
    expect(counts.slice(0, 3)).toEqual(['0.3.0.1.4.5.6', '0.4.0.1.4.5.6', '0.4.1.1.4.5.6']);
    // The store's count ticks up as the pile lands.
    expect(counts.slice(3)).toEqual([7, 8, 9, 10, 11, 12].map((count) => `0.4.0.1.4.5.${count}`));
    expect(announcements).toEqual([expect.stringContaining('captured 5 from B4')]);
    expect(flights).toBeGreaterThan(0);
  });

  test('the lift is drawn at once, and the reply is announced at once but seen last', async ({ page }) => {
    const exercise = await openStopped(page, 'capture', 'capture-puzzle');
    const status = exercise.getByRole('status');
    const place = await exercise.boundingBox();
    await expect(status).toBeEmpty();
    await pit(exercise, 'A1').click();
    await expect(exercise.locator('.hand circle')).toHaveCount(2);
    await expect.poll(() => exercise.boundingBox()).toEqual(place);
    await expect(status).toContainText('captured 5 from B4');
    await expect(exercise.locator('.said')).toHaveCSS('opacity', '0');
    await button(await more(exercise), 'Skip to the end').click();
    await expect(exercise.locator('.said')).toHaveCSS('opacity', '1');
  });

  test('playback can be stepped, skipped and replayed while the position stands', async ({ page }) => {
    const exercise = await openStopped(page, 'capture', 'capture-puzzle');
    await pit(exercise, 'A1').click();
    await more(exercise);
    for (const [control, stones] of [
      ['Forward one stone', '0.4.0.1.4.5.6.4.3.2.5.4.3.6'],
      ['Back one stone', '0.3.0.1.4.5.6.4.3.2.5.4.3.6'],
      ['Skip to the end', '0.4.0.1.4.5.12.4.3.2.0.4.3.6'],
      ['Replay', '2.3.0.1.4.5.6.4.3.2.5.4.3.6'],
    ]) {
      await button(exercise, control).click();
      await expect.poll(() => drawn(exercise)).toBe(stones);
      await expectPosition(exercise, AFTER);
    }
  });

  test('a chain can be hurried: one tap ends a playback, and the next one plays', async ({ page }) => {
    const exercise = await openStopped(page, 'extra-turn', 'chain-three');
    for (const label of ['A6', 'A6', 'A5', 'A6', 'A6', 'A1']) await pit(exercise, label).click();
    await expectResult(exercise, 'solved');
    await expectPosition(exercise, '3.2.6.5.0.0.8-4.3.2.5.3.2.5-a');
  });

  test('a tap on a board that shows the past only catches it up', async ({ page }) => {
    const exercise = await openStopped(page, 'extra-turn', 'chain-three');
    await pit(exercise, 'A6').click();
    await more(exercise);
    await button(exercise, 'Back one stone').click();
    await page.keyboard.press('Escape');
    await pit(exercise, 'A1').click();
    await expect.poll(() => drawn(exercise)).toBe('3.2.6.5.2.0.6.4.3.2.5.3.2.5');
    await expectResult(exercise, 'open');
  });

  test('the speed is remembered', async ({ page }) => {
    const exercise = await open(page, 'capture', 'capture-puzzle');
    await pit(exercise, 'A2').click();
    await (await more(exercise)).getByLabel('Speed').selectOption('Slow');
    await page.reload();
    await pit(exercise, 'A2').click();
    await expect((await more(exercise)).getByLabel('Speed')).toHaveValue('slow');
  });
});

test('upright, the reader’s row runs down the left to their store, and the keys and the mirror follow', async ({
  page,
}) => {
  const boxOf = (label) => pit(page, label).boundingBox();
  for (const [query, way, across] of [
    ['', 1, 'ArrowRight'],
    ['&mirror=true', -1, 'ArrowLeft'],
  ]) {
    await page.goto(`/play/?opponent=rung-1&upright=true${query}`);
    await expect(page.locator('#table [role=status]')).toContainText(way > 0 ? 'on the left' : 'on the right');
    const [first, last, facing, store] = await Promise.all(['A1', 'A6', 'B6', 'Your store'].map(boxOf));
    expect([last.x - first.x, facing.y - first.y, Math.sign(facing.x - first.x)]).toEqual([0, 0, way]);
    expect(store.y).toBeGreaterThan(last.y);
    await pit(page, 'A1').press('ArrowDown');
    await page.keyboard.press(across);
    await expect(pit(page, 'B5')).toBeFocused();
  }
});

test('a link’s upright board is not remembered, but the button’s is, for games and the referee alone', async ({
  page,
}) => {
  const upright = page.locator('.board.upright');
  await page.goto('/referee/?moves=a1&upright=true');
  await pit(page, 'B1').click();
  await expect(page).toHaveURL(/b1.*upright=true/);
  await page.goto('/play/');
  await ready(pit(page, 'A1'));
  await expect(upright).toHaveCount(0);
  await button(await more(page), 'Upright board').click();
  await page.goto('/referee/?moves=a1');
  await expect(upright).toHaveCount(1);
  await page.goto('/practice/');
  await ready(pit(page, 'A1'));
  await expect(upright).toHaveCount(0);
});

test('a double tap on the last hint does not show the answer', async ({ page }) => {
  const exercise = await open(page, 'capture', 'capture-puzzle');
  for (let hints = 0; hints < 2; hints++) await button(exercise, 'Hint').press('Enter');
  await exercise.evaluate(async (root) => {
    const help = root.querySelector('.actions .plain');
    help.click();
    await new Promise(requestAnimationFrame);
    help.click();
  });
  await expect(button(exercise, 'Show me')).toBeEnabled();
  await expect(pit(exercise, 'A1').locator('.target')).toBeVisible();
  await expectPosition(exercise, BEFORE);
});
