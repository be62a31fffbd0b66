import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { DEFAULT_LOCALE } from '../../src/i18n/locales';
import { PHONE, expect, expectPosition, ready, test } from './support/fixtures';
import {
  filesIn,
  goOffline,
  keptPaths,
  localeAt,
  missingFrom,
  oneOfEachKind,
  pagesIn,
  startHost,
  untilKept,
} from './support/hosts';
import { solveCapturePuzzle } from './support/player';
import { sample } from './support/sample';
import { BUDGET } from './support/weight';

test.use({ serviceWorkers: 'allow', viewport: PHONE });

const LESSON = '/learn/capture/';
const isEmbed = (path) => path.includes('/embed/');
const pagesOf = (locale) => pagesIn('dist').filter((path) => localeAt(path) === locale && !isEmbed(path));
const embedsOf = (locale) => pagesIn('dist').filter((path) => localeAt(path) === locale && isEmbed(path));

const sharedFiles = filesIn('dist').filter(
  (path) => /\.(js|css|json|svg|woff2)$/.test(path) && !/^\/(sw\.js|packs\/|_astro\/\w+\/)|search\.json$/.test(path),
);
const wordsOf = (locale) =>
  filesIn('dist').filter(
    (path) => path.startsWith(`/_astro/${locale}/`) || (path.endsWith('/search.json') && localeAt(path) === locale),
  );

let host;
test.afterEach(() => host?.stop());

/** Gzipped kilobytes of all that the host has served, each file once: the browser's cache keeps the rest from the wire. */
const served = () =>
  [...new Set(host.requests.map((path) => path.replace(/\?.*/, '').replace(/\/$/, '/index.html')))]
    .filter((path) => !path.endsWith(`${LESSON}index.html`))
    .reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length / 1000, 0);

test('after one lesson link, the whole language works offline', async ({ page, problems }) => {
  host = await startHost('dist');
  await page.goto(`${host.origin}${LESSON}?from=teacher#capture-puzzle`);
  await expect(page.locator('#kept-offline')).toHaveJSProperty('hidden', false, { timeout: 60_000 });
  await untilKept(page);
  expect(host.requests.filter((path) => /embed|404|\/es[/.]/.test(path) && !path.startsWith('/_astro/'))).toEqual([]);
  expect(served()).toBeLessThanOrEqual(BUDGET.background);
  await goOffline(host, page);

  const pages = pagesOf(DEFAULT_LOCALE);
  const spellings = pages.flatMap((path) => [
    path,
    `${path}?a=b`,
    `${path.replace(/(.)\/$/, '$1')}?a=b`,
    `${path}index.html`,
  ]);
  await expect
    .poll(() => missingFrom(page, [...spellings, ...sharedFiles, ...wordsOf(DEFAULT_LOCALE), '/manifest.webmanifest']))
    .toEqual([]);

  for (const path of sample(oneOfEachKind(pages), ['/'])) {
    await page.goto(host.origin + path);
    await expect(page.locator('astro-island[client="load"][ssr]')).toHaveCount(0);
  }
  await page.goto(`${host.origin}/learn/capture?rules=vying`);
  await solveCapturePuzzle(page);

  const puzzle = JSON.parse(readFileSync('src/content/puzzles/chain.json', 'utf8')).at(-1);
  await page.goto(`${host.origin}/practice?puzzle=${puzzle.id}`);
  await expectPosition(page, puzzle.position);

  const worker = page.waitForEvent('worker');
  await page.goto(`${host.origin}/play?opponent=medium&seat=second`);
  await expect(page.getByRole('main')).toContainText('Tiger sowed');
  expect((await worker).url()).toContain('/_astro/');

  await page.goto(`${host.origin}/never/visited/`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You are offline');
  expect(problems).toEqual([]);
});

// One that has every page, and one that does not.
for (const locale of ['es', 'ar']) {
  test(`a visit in ${locale} keeps that language alone, until another is visited`, async ({ page }) => {
    host = await startHost('dist');
    await page.goto(`${host.origin}/${locale}${LESSON}`);
    await untilKept(page);
    expect(served()).toBeLessThanOrEqual(BUDGET.background);
    const kept = await keptPaths(page);
    expect(kept).toEqual(expect.arrayContaining([...pagesOf(locale), ...sharedFiles, ...wordsOf(locale)]));
    expect(kept).not.toContain(wordsOf(DEFAULT_LOCALE)[0]);
    expect(kept).not.toContain(LESSON);

    await page.goto(host.origin + LESSON);
    const defaultPages = pagesOf(DEFAULT_LOCALE);
    await expect.poll(() => keptPaths(page), { timeout: 60_000 }).toEqual(expect.arrayContaining(defaultPages));
    await goOffline(host, page);
    await expect.poll(() => missingFrom(page, [...pagesOf(locale), ...defaultPages])).toEqual([]);
  });
}

for (const path of ['/es/teachers/period-1/', '/es/embed/capture-puzzle/']) {
  test(`${path} keeps its language’s embeds too`, async ({ page }) => {
    host = await startHost('dist');
    await page.goto(host.origin + path);
    await untilKept(page);
    await expect.poll(async () => (await keptPaths(page)).filter(isEmbed).sort()).toEqual(embedsOf('es').sort());
    await goOffline(host, page);
    await page.goto(`${host.origin}/es/embed/their-side/`);
    await ready(page.locator('#their-side'));
  });
}

test('with Save-Data nothing is fetched until the reader asks', async ({ page, context }) => {
  await context.clock.install();
  await context.addInitScript(() => Object.defineProperty(navigator.connection, 'saveData', { value: true }));
  host = await startHost('dist');
  await page.goto(`${host.origin}/about/`);
  await context.clock.runFor(60_000);
  const ask = page.locator('#keep-offline');
  await expect(ask).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.querySelector('script[src$="tab.js"]'))).toBeNull();
  expect(host.requests.filter((path) => /sw\.js|packs/.test(path))).toEqual([]);

  await ask.click();
  await expect(page.locator('#kept-offline')).toBeVisible({ timeout: 60_000 });
  await expect(ask).toBeHidden();
  await goOffline(host, page);
  await expect.poll(() => missingFrom(page, pagesOf('en'))).toEqual([]);
});

test('a login page that answers in a page’s place is never kept, and the site is kept once it is gone @full', async ({
  page,
  problems,
}) => {
  let isWalled = true;
  const LOGIN = '<!doctype html><title>Sign in</title><h1>Sign in to the school’s network</h1>';
  // The wall goes up right after the first page.
  host = await startHost('dist', (path) =>
    isWalled && host.requests.length > 1 && /\/$|packs/.test(path) ? LOGIN : undefined,
  );
  await page.goto(`${host.origin}/about/`);
  await expect.poll(() => host.requests.some((path) => path.includes('packs')), { timeout: 60_000 }).toBe(true);
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())?.installing))
    .toBe(true);
  await expect.poll(async () => (await keptPaths(page)).filter((path) => path.endsWith('/'))).toEqual([]);
  await expect(page.locator('#kept-offline')).toBeHidden();

  isWalled = false;
  await page.reload();
  await expect(page.locator('#kept-offline')).toBeVisible({ timeout: 60_000 });

  // The other language is fetched by a worker that is already in place.
  isWalled = true;
  await page.goto(`${host.origin}/es/about/`);
  await expect(page).toHaveTitle('Sign in');
  const isRemembered = await page.evaluate(() => {
    const { port1, port2 } = new MessageChannel();
    navigator.serviceWorker.controller.postMessage('opened', [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  });
  expect([isRemembered, (await keptPaths(page)).filter((path) => /^\/es\/(.*\/)?$/.test(path))]).toEqual([false, []]);
  await goOffline(host, page);
  await page.goto(host.origin + LESSON);
  await solveCapturePuzzle(page);
  expect(problems.splice(0).filter((problem) => !/integrity|fetch|404/i.test(problem))).toEqual([]);
});

test.describe('registering', () => {
  test.beforeEach(({ context }) => context.clock.install());

  /** Refuses as a browser with site data blocked does, and notes whether a board was live by then. */
  const refuseWorkers = (context) =>
    context.addInitScript(() => {
      window.attempts = [];
      navigator.serviceWorker.register = async () => {
        attempts.push(document.querySelector('astro-island:not([ssr])') ? 'after a board' : 'before any board');
        throw new DOMException('Blocked', 'SecurityError');
      };
    });

  test('waits for a live board, and a refusal does no harm', async ({ page, context }) => {
    await refuseWorkers(context);
    await context.clock.pauseAt(Date.now() + 60_000);
    await page.goto(`${LESSON}#capture-puzzle`);
    await ready(page.locator('#capture-puzzle'));
    await context.clock.runFor(5000);
    await expect.poll(() => page.evaluate(() => attempts)).toEqual(['after a board']);
    await context.clock.resume();
    await solveCapturePuzzle(page);
  });

  test('does no harm where service workers are missing', async ({ page, context }) => {
    await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await page.goto(LESSON);
    await solveCapturePuzzle(page);
    await context.clock.runFor(5000);
  });

  test('never happens in a frame', async ({ page, context }) => {
    const body = `<link rel="icon" href="data:,"><iframe name="embed" src="${LESSON}" height="600"></iframe>`;
    await page.route('/school/', (route) => route.fulfill({ body, contentType: 'text/html' }));
    await page.goto('/school/');
    const frame = page.frame('embed');
    await solveCapturePuzzle(frame);
    await context.clock.runFor(5000);
    await expect(frame.locator('script[src$="tab.js"]')).toHaveCount(0);
  });
});
