// The longest main-thread task on /play/ with the CPU slowed four times. It plays the built site, so build first.
import type { Page } from '@playwright/test';
import { PRESETS } from '../../src/engine/core';
import { withSite } from './site';

const SLOWDOWN = 4;
const LIMIT_MS = 100;
const TIMEOUT_MS = 600_000;

/** The parts of a trace event that matter here. Times are in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The part of `dur` for which the thread had a core. */
  readonly tdur?: number;
}

const untilIdle = (page: Page): Promise<unknown> =>
  page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));

/**
 * Sows the first pit with stones on each of the reader's turns, which during a long playback only skips it.
 * Each tap is a task of the page's own, so that none of them carries the cost of Playwright's script.
 */
const playToTheEnd = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    for (let turn = ''; turn !== 'end';) {
      await new Promise((resolve) => setTimeout(resolve, 700));
      turn = document.querySelector<HTMLElement>('[data-position]')?.dataset.position?.split('-')[2] ?? '';
      const pit = `[tabindex="0"][aria-label^="${turn.toUpperCase()}"]:not([aria-label$=" 0 stones"])`;
      document.querySelector<HTMLElement>(`#table ${pit}`)?.click();
    }
  });

/** The longest task of the game and of the review, in milliseconds. A trace, unlike a long-task entry, has short ones too. */
function longestTasks(events: readonly TraceEvent[], clock: 'dur' | 'tdur'): { game: number; review: number } {
  const end = events.find(({ name }) => name === 'game-over');
  if (!end) throw new Error('The trace does not show the end of the game');
  const longest = { game: 0, review: 0 };
  for (const { name, pid, tid, ts, [clock]: time = 0 } of events) {
    if (!name.endsWith('RunTask') || pid !== end.pid || tid !== end.tid) continue;
    const phase = ts < end.ts ? 'game' : 'review';
    longest[phase] = Math.max(longest[phase], Math.round(time / 1000));
  }
  return longest;
}

await withSite(async (browser, origin) => {
  console.log(`Longest main-thread task against the top rung, CPU slowed ${SLOWDOWN} times (limit ${LIMIT_MS} ms)`);
  for (const preset of PRESETS) {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block' });
    await page.addInitScript(`localStorage['last-stone:speed'] = '{"version":1,"speed":"fast"}'`);
    await page.goto(`${origin}/play/?rules=${preset}&opponent=rung-8`);
    // Loading is not measured, and neither is the script that Playwright adds to the page for its first wait.
    await page.waitForFunction(() => document.querySelector('astro-island:not([ssr]) #table'));
    await untilIdle(page);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

    await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
    await playToTheEnd(page);
    await page.evaluate(() => void performance.mark('game-over'));
    await page.waitForFunction(() => document.querySelector('.best-move a'), undefined, { polling: 700 });
    await page.evaluate(() => document.querySelector<HTMLElement>('.best-move a')?.click());
    await page.waitForFunction(() => document.querySelector('[role=slider]'), undefined, {
      polling: 700,
      timeout: TIMEOUT_MS,
    });
    await untilIdle(page);
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    const { game, review } = longestTasks(traceEvents, 'dur');
    const busy = longestTasks(traceEvents, 'tdur');
    await page.close();

    const isMet = Math.max(game, review) <= LIMIT_MS;
    console.log(
      `${preset.padEnd(10)} game ${game} ms, review ${review} ms (thread time ${busy.game} and ${busy.review} ms)${isMet ? '' : '  MISSED'}`,
    );
    if (!isMet) process.exitCode = 1;
  }
});
