// Task, board, reply and main action are in view together, and the board stays where it is.
import { expect, more, pit, ready, showMe, softly, test } from './support/fixtures';
import { WIDE_FONT } from './support/fonts';
import { SMALL, TABLETS, addLayoutChecks, faultsOn } from './support/layout';

const SCREENS = [...SMALL, ...TABLETS, { width: 1280, height: 800 }];

const help = (page) => page.locator('.stage-sheet .actions button:visible').first().click();
const sow = (label) => (page) => pit(page, label).click();

/** Each activity, with the wordiest boards among them, and a step that brings a reply. */
const ACTIVITIES = [
  ['/es/learn/endgame/#final-score', showMe],
  ['/es/learn/variants/#leftovers', sow('A6')],
  ['/learn/first-game/', sow('A4')],
  ['/practice/', sow('A2')],
  ['/practice/', sow('A1')],
  ['/es/practice/?puzzle=e301', showMe],
  ['/es/practice/?puzzle=d301', help],
  ['/set/?puzzles=n301.c102&title=Room+4', showMe],
  ['/es/set/?puzzles=m313.c102', showMe],
  ['/embed/?puzzle=e301', showMe],
  ['/es/embed/leftovers-to-emptier/', showMe],
  ['/embed/?puzzle=n301', showMe],
  ['/embed/set/?puzzles=n301.c102', showMe],
  ['/embed/?rules=vying', sow('A2')],
  ['/play/?opponent=friend', sow('A1')],
  ['/es/play/?rules=vying&opponent=friend', sow('A2')],
  ['/play/?position=1.0.0.3.0.0.18-0.0.0.0.4.0.22-a', sow('A1')],
];

test.beforeEach(({ context }) => addLayoutChecks(context));

/** A pit's height against its width. */
async function roundness(page) {
  const { width, height } = await pit(page, 'A1').locator('.bowl').boundingBox();
  return height / width;
}

for (const fontScale of ['100%', WIDE_FONT]) {
  for (const viewport of SCREENS) {
    test.describe(() => {
      test.use({ viewport, fontScale });

      test(`every activity fits ${viewport.width} × ${viewport.height}, in type at ${fontScale} @full`, async ({
        page,
      }) => {
        for (const [route, act] of ACTIVITIES) {
          await page.goto(route);
          await ready(page.locator('.stage.screen .wood:visible'));
          const status = page.locator('.screen:visible [role=status]');
          const [place, before] = [await page.locator('.board:visible').boundingBox(), await status.textContent()];
          await softly.poll(() => faultsOn(page), route).toEqual([]);

          await act(page);
          await expect(status).not.toHaveText(before);
          await softly.poll(() => faultsOn(page), route).toEqual([]);
          // The end of a game is a screen of its own, where the board is only a picture.
          if ((await page.locator('.ended').count()) === 0) {
            await softly.poll(() => page.locator('.board:visible').boundingBox(), route).toEqual(place);
            await softly
              .poll(async () => (await pit(page, 'A1').boundingBox()).width, route)
              .toBeGreaterThanOrEqual(44);
            await softly.poll(() => roundness(page), route).toBeGreaterThan(0.65);
          }
          await softly.poll(() => page.locator('.stage.screen .main:visible').count(), route).toBeLessThanOrEqual(1);
        }
      });
    });
  }
}

test('what is rarely wanted is behind More, which Escape closes', async ({ page }) => {
  await page.goto('/practice/');
  await pit(page, 'A2').click();
  const rare = ['Replay', 'Speed', 'Open in the analysis board'].map((name) =>
    page.getByText(name).or(page.getByLabel(name)).first(),
  );
  for (const control of rare) await expect(control).toHaveCount(0);
  await expect(page.locator('[aria-disabled], :disabled')).toHaveCount(0);

  const toggle = page.getByRole('button', { name: 'More' });
  await toggle.press('Enter');
  for (const control of rare) await expect(control).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(toggle).toBeFocused();
  await expect(rare[0]).toHaveCount(0);
});

for (const route of ['/practice/', '/es/play/?opponent=friend']) {
  test(`neither More nor 200% text crushes the board of ${route}`, async ({ page }) => {
    await page.goto(route);
    await pit(page, 'A2').click();
    await more(page);
    for (const viewport of [{ width: 320, height: 568 }, ...SCREENS]) {
      await page.setViewportSize(viewport);
      await softly.poll(() => roundness(page), `at ${viewport.width}`).toBeGreaterThan(0.65);
    }
    await page.setViewportSize(SCREENS[0]);
    await page.evaluate(() => (document.documentElement.style.fontSize = '212.5%'));
    await expect.poll(() => page.locator('.stage').evaluate((stage) => stage.scrollWidth)).toBe(360);
    await pit(page, 'A1').press('Escape');
    await expect.poll(() => roundness(page)).toBeGreaterThan(0.65);
  });
}
