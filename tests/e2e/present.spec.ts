import { slidesIn } from '../../src/features/unit/period';
import { periodsOf } from '../../src/features/unit/periods';
import { PLANS } from '../../src/features/unit/plans';
import { BANDS } from '../../src/storage/records/unit';
import { button, expect, expectAccessible, expectPosition, pit, test } from './support/fixtures';
import { sample, sampledLocales } from './support/sample';
import { pathTo, wordsFor } from './support/words';

const slide = (page) => page.locator('.slide');

/** In the browser: what is cut, covered or too small to read from the back. */
function faultsOn(root) {
  const boxOf = (part) => part.getBoundingClientRect();
  const isSmall = (selector, share) =>
    [...root.querySelectorAll(selector)].some(
      (part) => parseFloat(getComputedStyle(part).fontSize) < innerHeight * share,
    );
  const areas = [...root.children].filter((area) => boxOf(area).height > 0);
  const spills = areas.filter((area) =>
    [
      ...area.querySelectorAll(
        'h1, h2, p:not(.said, .caption), li, figcaption, .wood, .qr, .world-map, .bar-graph, .button',
      ),
    ].some((part) => {
      const [outer, inner] = [boxOf(area), boxOf(part)];
      const isOut =
        inner.top < outer.top - 2 || inner.bottom > outer.bottom + 2 || inner.left < 0 || inner.right > innerWidth;
      return inner.height > 0 && (isOut || part.scrollWidth > part.clientWidth + 2);
    }),
  );
  return [
    ...spills.map(({ className }) => className),
    document.documentElement.scrollHeight > innerHeight && 'scrolls',
    [...root.querySelectorAll('.equation')].some(
      (part) => boxOf(part).height > 2.2 * parseFloat(getComputedStyle(part).fontSize),
    ) && 'broken equation',
    isSmall('h1', 0.05) && 'small question',
    isSmall('.count', 0.03) && 'small count',
  ].filter(Boolean);
}

for (const [width, height] of sample(
  [
    [1920, 1080],
    [1024, 768],
  ],
  [[1024, 768]],
)) {
  for (const [locale, band] of sampledLocales.flatMap((each) => BANDS.map((band) => [each, band]))) {
    test(`a clicker drives every ${band} plan in ${locale} at ${width}, with nothing cut`, async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width, height });
      for (const [plan, room] of [
        ...PLANS.map((each) => [each, 'stations']),
        ...sample(PLANS, ['period-5']).map((each) => [each, 'paper']),
      ]) {
        await page.goto(pathTo(locale, `/teachers/${plan}/present/?grades=${band}&room=${room}`));
        for (const { id, kind, question } of slidesIn(periodsOf(wordsFor('en'), plan, {})[band], room)) {
          await expect(slide(page)).toHaveClass(new RegExp(`slide-${id}`));
          const answer = kind === 'question' && question.answer;
          if (answer) await expect(page.locator('.solution')).toBeEmpty();
          if (kind !== 'assignment' && kind !== 'map') await page.keyboard.press('PageDown');
          // The answer here is the English one, so another language is held to its numbers.
          const shown = answer && (locale === 'en' ? answer : new RegExp(answer.match(/\d+/g)?.join('\\D+') ?? '\\S'));
          if (shown) await expect(page.locator('.solution')).toHaveText(shown);
          expect.soft(await slide(page).evaluate(faultsOn), `${plan} ${room} ${id}`).toEqual([]);
          await page.keyboard.press('ArrowRight');
        }
        await expect(slide(page).locator('a.main')).toBeVisible();
      }
    });
  }
}

test('a plan opens on K to 2, remembers the band, and presents from one button', async ({ page }) => {
  await page.goto('/teachers/period-3/');
  await expect(page.locator('.plan')).toContainText('2.OA.A.1');
  await button(page, '3 to 5').click();
  await button(page, 'No devices').click();
  await page.goto('/teachers/period-3/');
  await expect(page.locator('.plan')).toContainText('4.OA.A.3');
  await expect(page.locator('.plan ol')).not.toContainText('Stations');
  await page.getByRole('link', { name: 'Present' }).click();
  await expect(page.locator('.steps span')).toHaveCount(6);

  await page.goto('/teachers/period-3/?grades=+K-2');
  await expect(page.locator('.plan')).toContainText('2.OA.A.1');
  await page.goto('/teachers/period-3/');
  await expect(button(page, '3 to 5')).toHaveAttribute('aria-pressed', 'true');
});

test('a board is live, a reload keeps the slide and its answer, and N opens the notes', async ({ page }) => {
  await page.goto('/teachers/period-3/present/#problem');
  await pit(page, 'A4').click();
  await expectPosition(page, '2.3.0.0.5.5.6-4.3.2.5.4.3.6-b');
  await expect(page.locator('.solution')).toBeEmpty();
  await page.keyboard.press('ArrowRight');
  await page.reload();
  await expect(page.locator('.equation')).toHaveText('6 + 1 + 5 = 12');
  await expectPosition(page, '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b');
  await expectAccessible(page);
  await page.keyboard.press('PageUp');
  await expectPosition(page, '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a');

  await page.keyboard.press('n');
  await expect(page.getByRole('dialog')).toContainText('What was in the store already?');
  await expect(page.locator('.slide')).not.toContainText('12');
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('.equation')).toHaveCount(0);
});

test('the stations’ timer turns the groups, and runs on through a reload and another slide', async ({ page }) => {
  await page.clock.install();
  await page.goto('/teachers/period-1/present/#stations');
  await button(page, 'Start timer').click();
  await page.clock.fastForward('08:00');
  await button(page, 'Back').press('Enter');
  await page.reload();
  await page.evaluate(() => (location.hash = 'stations'));
  await expect(slide(page)).toContainText(/Round 2 of 3(6:00|5:)/);
  await expect(page.locator('.stations b')).toHaveText(['Group 3', 'Group 1', 'Group 2']);
  await button(page, 'Pause').click();
  await page.clock.fastForward('20:00');
  await expect(slide(page)).toContainText('Round 2 of 3');
  await button(page, 'Go on').press('Enter');
  await page.clock.fastForward('20:00');
  await expect(page.getByRole('timer')).toHaveText('Time!');
});

test('the class’s tally is graphed to scale, beside a thousand of the computer’s games', async ({ page }) => {
  await page.goto('/teachers/period-5/present/?grades=3-5#problem');
  for (const name of ['First', 'First', 'First', 'Second', 'Tie'])
    await button(page, `Add a game: ${name}`).press('Enter');
  await button(page, 'Take away a game: Tie').click();
  await page.reload();
  const graphs = page.locator('.bar-graph');
  await expect(graphs).toHaveAccessibleName(/First: 3. Second: 1. Tie: 0/);
  await expect(graphs).toContainText('0246810');
  const [first, second] = await graphs
    .locator('rect')
    .evaluateAll((bars) => bars.map((bar) => bar.height.baseVal.value));
  expect(first).toBeCloseTo(3 * second);
  await button(page, 'Show').click();
  await expect(slide(page)).toContainText('1,000 computer games between two beginners (Rabbit)');
  await expectAccessible(page);

  // The next class starts from nothing, and a closed tab loses nothing.
  await page.goto('/teachers/period-5/');
  await page.goto('/teachers/period-5/present/?grades=3-5#problem');
  await expect(graphs).toHaveAccessibleName(/First: 0. Second: 0/);
  await button(page, 'Use the last tally').click();
  await expect(graphs).toHaveAccessibleName(/First: 3. Second: 1/);
});

test('Space goes on, also after a pit was clicked, and presses a button that was tabbed to', async ({ page }) => {
  await page.goto('/teachers/period-1/present/');
  await expect(button(page, 'Show')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(button(page, 'Next')).toBeVisible();
  await pit(page, 'A1').click();
  await page.keyboard.press('Space');
  await expect(page).toHaveURL(/#sow$/);
  await page.keyboard.press('Tab');
  await button(page, 'Notes').press('Space');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('in a window too small for a slide, Page Down scrolls to its foot and then goes on', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 270 });
  await page.goto('/teachers/period-1/present/#stations');
  await expect(page.locator('.stations > li')).toHaveCount(3);
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(slide(page)).toHaveClass(/slide-stations/);
  await expect(async () => {
    await page.keyboard.press('PageDown');
    await expect(slide(page)).toHaveClass(/slide-exit/, { timeout: 200 });
  }).toPass({ timeout: 15_000 });
});
