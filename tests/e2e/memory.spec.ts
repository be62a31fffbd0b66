// A tablet can stay on one page all day.
import { expect, test } from './support/fixtures';

/** In the browser: seeded taps on the buttons that are shown. */
async function tapAbout({ among, count }) {
  for (let [tap, seed] = [0, count]; tap < count; tap++) {
    const shown = [...document.querySelectorAll(among)].filter((each) => each.checkVisibility());
    const buttons = shown.filter((each) => !/Copy|Print/.test(each.textContent));
    seed = (seed * 16807) % 2147483647;
    buttons[seed % buttons.length].click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** In the browser: a move, and then Undo, by turns. */
async function moveAndUndo({ among, count }) {
  const position = () => document.querySelector('#table .board').dataset.position;
  const undo = () => [...document.querySelectorAll('button')].find((each) => /Undo/.test(each.textContent));
  for (let tap = 0; tap < count; tap++) {
    const before = position();
    (tap % 2 ? undo() : document.querySelectorAll(among)[(tap / 2) % 6]).click();
    do await new Promise(requestAnimationFrame);
    while (position() === before);
  }
}

for (const [route, among, act] of [
  ['/questions/', '.dispute button:not(.share)', tapAbout],
  ['/play/?opponent=friend', '#table .pit.near', moveAndUndo],
]) {
  test(`${route} holds its memory over 600 taps @full`, async ({ page }) => {
    await page.goto(route);
    await expect(page.locator('.dispute button, #table .playable').first()).toBeVisible();
    await expect(page.locator('[ssr][client=load]')).toHaveCount(0);
    const session = await page.context().newCDPSession(page);
    const heapAfter = async (count) => {
      await page.evaluate(act, { among, count });
      await session.send('HeapProfiler.collectGarbage');
      return (await session.send('Runtime.getHeapUsage')).usedSize;
    };
    const warm = await heapAfter(100);
    expect((await heapAfter(600)) - warm).toBeLessThan(2e6);
  });
}
