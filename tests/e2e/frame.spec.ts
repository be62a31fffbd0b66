// One frame on every page: the header, or on a phone's stage a bar that names what is open.
import { expect, test } from './support/fixtures';
import { SMALL, TABLETS, addLayoutChecks, faultsOn } from './support/layout';
import { sample } from './support/sample';

const LAPTOP = { width: 1440, height: 900 };

/** Each stage, and the name in its bar. */
const STAGES = {
  '/learn/capture/#their-side': '4 · Capture',
  '/es/learn/variants/#leftovers': '6 · Reglas que varían',
  '/learn/first-race/': 'Race Chick',
  '/family/oware/': 'Oware',
  '/family/oware/play/': 'Oware',
  '/practice/': 'Find the capture',
  '/es/play/': 'Jugar',
  '/best-turn/': 'Best turn',
  '/referee/': 'Analysis',
  '/es/referee/?moves=a3': 'Análisis',
  '/set/?puzzles=c102&title=Room+4': 'Room 4',
};
const PAGES = [
  '/',
  '/es/learn/',
  '/learn/capture/?view=page',
  '/how-to-play/',
  '/how-to-win/',
  '/questions/#empty-capture',
  '/rules/',
  '/family/',
  '/es/teachers/',
  '/teachers/?puzzles=c102',
  '/teachers/class/',
  '/teachers/period-1/',
  '/learners/',
  '/about/',
];

/** In the browser. */
function measure() {
  const boxes = [...document.querySelectorAll('.lying .pit .bowl')].map((bowl) => bowl.getBoundingClientRect());
  return {
    tallest: Math.max(0, ...boxes.filter(({ width }) => width > 0).map(({ width, height }) => height / width)),
    isCut: document.documentElement.scrollWidth > innerWidth,
  };
}

for (const viewport of sample([...SMALL, ...TABLETS, LAPTOP], [SMALL[0], LAPTOP])) {
  test(`every page has the frame at ${viewport.width} × ${viewport.height}`, async ({ page, context }) => {
    await addLayoutChecks(context);
    await page.setViewportSize(viewport);
    const isPhone = Math.min(viewport.width, viewport.height) < 500;
    for (const route of [...Object.keys(STAGES), ...PAGES]) {
      await page.goto(route, { waitUntil: 'networkidle' });
      await page.evaluate(() => scrollTo(0, 0));
      const name = STAGES[route];
      const frame = name && isPhone ? page.locator('.stage-bar:visible').getByText(name) : page.locator('.site-header');
      await expect.soft(frame, route).toBeInViewport({ ratio: 1 });
      const { tallest, isCut } = await page.evaluate(measure);
      expect.soft(tallest, route).toBeLessThanOrEqual(isPhone ? 2 : 1.4);
      expect.soft([isCut, name ? await faultsOn(page) : []], route).toEqual([false, []]);
    }
  });
}

test('a wide lesson lists its steps beside the board, and a wide game its opponent, coach and moves', async ({
  page,
}) => {
  await page.setViewportSize(LAPTOP);
  await page.goto('/learn/capture/');
  const steps = page.getByRole('navigation', { name: 'Steps of Capture' });
  await steps.getByRole('link', { name: 'The capture puzzle' }).click();
  await page.locator('#capture-puzzle .seat-0').click();
  await expect(steps.locator('[aria-current=true]')).toHaveAccessibleName('The capture puzzle Done');
  await expect(steps.getByRole('link', { name: 'Done' })).toHaveCount(2);

  await page.goto('/play/?opponent=friend&moves=a3');
  for (const part of [
    page.getByRole('combobox', { name: 'Opponent' }),
    page.getByLabel(/^Coach/),
    page.locator('.move-list'),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('a page that is read from the right still sows counterclockwise', async ({ page }) => {
  await page.goto('/practice/');
  await page.evaluate(() => (document.dir = 'rtl'));
  const [first, store] = await Promise.all(
    ['.seat-0', '.seat-6'].map((seat) => page.locator(`.stage ${seat}`).boundingBox()),
  );
  expect(store.x).toBeGreaterThan(first.x);
});
