// Frames a second while 72 stones are sown on a slow phone. It plays the built site, so build first.
import { withSite } from './site';

const SLOWDOWN = 4;
/** Sixty, to the nearest few. */
const LEAST_RATE = 57;
const WATCHED_MS = 4000;

/** In each, the first pit takes longer to sow than the time watched. */
const GAMES = {
  'a lap, to full stores': 'position=14.2.3.2.3.2.17-2.3.2.3.2.2.15-a&stones=6',
  'a relay': 'position=9.6.5.7.6.4.2-5.7.6.4.6.4.1-a&rules=avalanche&stones=6',
};

const WAYS = Object.entries(GAMES).flatMap(([name, query]) => [
  [name, query],
  [`${name}, upright`, `${query}&upright=true`],
]);

/** Runs in the page. The time between each frame and the next, from the one that shows the tap. */
async function watchSowing(watched: number): Promise<number[]> {
  document.querySelector<HTMLElement>('#table [data-cell="0"]')?.click();
  const times: number[] = [];
  await new Promise(requestAnimationFrame);
  while (times.length === 0 || times[times.length - 1] - times[0] < watched)
    times.push(await new Promise(requestAnimationFrame));
  if (!document.querySelector('#table .stage-sheet.playing')) throw new Error('The sowing ended too soon');
  return times.slice(1).map((time, index) => time - times[index]);
}

await withSite(async (browser, origin) => {
  console.log(`Sowing 72 stones at 360 px, CPU slowed ${SLOWDOWN} times`);
  for (const [name, query] of WAYS) {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block' });
    await page.goto(`${origin}/play/?opponent=friend&${query}`, { waitUntil: 'networkidle' });
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const gaps = await page.evaluate(watchSowing, WATCHED_MS);
    await page.close();

    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    const isMet = rate >= LEAST_RATE;
    console.log(
      `${name.padEnd(32)} ${rate.toFixed(1)} frames a second, longest ${Math.round(Math.max(...gaps))} ms${isMet ? '' : '  MISSED'}`,
    );
    if (!isMet) process.exitCode = 1;
  }
});
