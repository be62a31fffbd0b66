import type { Browser } from '@playwright/test';

/** Sizes are gzipped bytes. Times are in milliseconds, and all but the last count from the start of navigation. */
export interface Visit {
  readonly bytes: number;
  readonly scriptBytes: number;
  readonly firstPaint: number;
  readonly tapWorks?: number;
  readonly tapToPaint?: number;
}

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;
/** Long enough for any page to come alive, and for the practice page to fetch its board. */
const LOADING = 2000;
/** From scrolling to a board until tapping it. */
const AIMING = 500;

/** Runs in the page. A tap that is queued for a loading island does not count, so only live ones are marked. */
function markProgress(): void {
  const changes = new MutationObserver(() => {
    if (document.querySelector('astro-island:not([ssr])')) performance.mark('island');
    if (!document.querySelector('astro-island:not([ssr]) button.pit')) return;
    performance.mark('board');
    changes.disconnect();
  });
  changes.observe(document, { subtree: true, childList: true, attributeFilter: ['ssr'] });
  // A first island that is far down the page loads when the reader gets to it, which here is at once.
  addEventListener('DOMContentLoaded', () => {
    const first = document.querySelector('astro-island[ssr][client="visible"] > *');
    if (first && first.getBoundingClientRect().top > innerHeight) first.scrollIntoView();
  });
}

/** Runs in the page. Scrolls to what a reader would tap first, and says where it is. */
function aim(): { x: number; y: number } | undefined {
  const controls = 'astro-island:not([ssr]) button:not(.stage-bar *), .question > summary, [data-door]';
  const buttons = [...document.querySelectorAll(controls)].filter((button) => button.checkVisibility());
  const pits = buttons.filter((button) => button.matches('.pit.near'));
  // Every pit is empty where the task is to fill the board.
  const target = pits.find((pit) => pit.querySelector('.bowl circle')) ?? pits.at(0) ?? buttons.at(0);
  target?.scrollIntoView({ block: 'center' });
  const box = target?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Runs in the page. From the touch to the next frame on the screen; the browser reports nothing under 16 ms. */
function slowestResponse(): Promise<number> {
  let slowest = 16;
  new PerformanceObserver((entries) => {
    for (const { duration } of entries.getEntries()) slowest = Math.max(slowest, duration);
  }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
  return new Promise((resolve) => addEventListener('click', () => setTimeout(() => resolve(slowest), 700), true));
}

/** One first visit, on a slow phone with an empty cache. */
export async function visit(browser: Browser, url: string): Promise<Visit> {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(markProgress);

  const size = { bytes: 0, scriptBytes: 0 };
  page.on('response', (response) => {
    const length = Number(response.headers()['content-length'] ?? 0);
    size.bytes += length;
    if (response.url().endsWith('.js')) size.scriptBytes += length;
  });
  await page.goto(url);
  // Playwright's locators and waits load a large script into the page, whose time would count as the page's.
  await page.waitForTimeout(LOADING);
  const [firstPaint = NaN, board, island] = await page.evaluate(() =>
    ['first-contentful-paint', 'board', 'island'].map((name) => performance.getEntriesByName(name).at(0)?.startTime),
  );
  const loaded = { ...size, firstPaint, tapWorks: board ?? island };

  const spot = await page.evaluate(aim);
  let tapToPaint: number | undefined;
  if (spot) {
    const response = page.evaluate(slowestResponse);
    await page.waitForTimeout(AIMING);
    await page.touchscreen.tap(spot.x, spot.y);
    tapToPaint = await response;
  }

  await context.close();
  return { ...loaded, tapToPaint };
}
