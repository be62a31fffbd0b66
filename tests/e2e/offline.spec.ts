import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { writeServiceWorker } from '../../scripts/build/offline';
import { DEFAULT_LOCALE, LOCALES } from '../../src/i18n/locales';
import {
  PHONE,
  button,
  expect,
  expectAccessible,
  expectPosition,
  expectResult,
  pit,
  ready,
  test,
} from './support/fixtures';
import { filesIn, goOffline, localeAt, oneOfEachKind, pagesIn, startHost, untilKept } from './support/hosts';

test.use({ serviceWorkers: 'allow', viewport: PHONE });

const LESSON = '/learn/capture/';
const pagesOf = (locale) => pagesIn('dist').filter((path) => localeAt(path) === locale);

const sharedFiles = filesIn('dist').filter(
  (path) => /\.(js|css|json|svg|png|woff2)$/.test(path) && localeAt(path) === DEFAULT_LOCALE && path !== '/sw.js',
);

let host;
test.afterEach(() => host?.stop());

/** Those of the paths that the page cannot fetch. */
const missingFrom = (page, paths) =>
  page.evaluate(async (paths) => {
    const answers = await Promise.allSettled(paths.map((path) => fetch(path)));
    return paths.filter((_, index) => !answers[index].value?.ok);
  }, paths);

const keptPaths = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

async function solveFirstExercise(page) {
  const exercise = page.locator('#capture-puzzle');
  await page.evaluate(() => (location.hash = 'capture-puzzle'));
  await pit(exercise, 'A1').click();
  await expectResult(exercise, 'solved');
}

/** Turns a copy of the build into the next release: a page is reworded, and every bundled file has a new name. */
async function publishNextRelease(folder) {
  // The font is named in inline styles, which the policy knows by their hash.
  const bundled = readdirSync(`${folder}/_astro`).filter((name) => !name.endsWith('.woff2'));
  const rename = (text) => bundled.reduce((renamed, name) => renamed.replaceAll(name, `next-${name}`), text);
  for (const path of filesIn(folder).filter((name) => /\.\w+$/.test(name) && /\.html$|^\/_astro\/.*\.js$/.test(name))) {
    const text = rename(readFileSync(folder + path, 'utf8')).replace('<h1>', '<h1>Next: ');
    rmSync(folder + path);
    writeFileSync(folder + rename(path), text);
  }
  await writeServiceWorker(folder);
}

test('after one lesson link, the whole language works offline', async ({ page, problems }) => {
  host = await startHost('dist');
  await page.goto(`${host.origin}${LESSON}?from=teacher#capture-puzzle`);
  await untilKept(page);
  expect(host.requests.filter((path) => localeAt(path) !== DEFAULT_LOCALE || path.includes('404'))).toEqual([]);
  await goOffline(host, page);

  const pages = pagesOf(DEFAULT_LOCALE);
  const spellings = pages.flatMap((path) => [
    path,
    `${path}?a=b`,
    `${path.replace(/(.)\/$/, '$1')}?a=b`,
    `${path}index.html`,
  ]);
  expect(await missingFrom(page, [...spellings, ...sharedFiles, '/manifest.webmanifest'])).toEqual([]);

  for (const path of oneOfEachKind(pages)) {
    await page.goto(host.origin + path);
    await expect(page.locator('astro-island[client="load"][ssr]')).toHaveCount(0);
  }
  await page.goto(`${host.origin}/learn/capture?rules=vying`);
  await solveFirstExercise(page);

  const puzzle = JSON.parse(readFileSync('src/content/puzzles/chain.json', 'utf8')).at(-1);
  await page.goto(`${host.origin}/practice?puzzle=${puzzle.id}`);
  await expectPosition(page, puzzle.position);

  const worker = page.waitForEvent('worker');
  await page.goto(`${host.origin}/play?opponent=medium&seat=second`);
  await expect(page.getByRole('main')).toContainText('The computer sowed');
  expect((await worker).url()).toContain('/_astro/');

  await page.goto(`${host.origin}/never/visited/`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You are offline');
  expect(problems).toEqual([]);
});

for (const locale of LOCALES.filter((other) => other !== DEFAULT_LOCALE)) {
  test(`a visit in ${locale} keeps that language alone, until another is visited`, async ({ page }) => {
    host = await startHost('dist');
    await page.goto(`${host.origin}/${locale}${LESSON}`);
    await untilKept(page);
    const kept = await keptPaths(page);
    expect(kept).toEqual(expect.arrayContaining([...pagesOf(locale), ...sharedFiles]));
    expect(kept).not.toContain(LESSON);

    await page.goto(host.origin + LESSON);
    const defaultPages = pagesOf(DEFAULT_LOCALE);
    await expect.poll(() => keptPaths(page), { timeout: 60_000 }).toEqual(expect.arrayContaining(defaultPages));
    await goOffline(host, page);
    expect(await missingFrom(page, [...pagesOf(locale), ...defaultPages])).toEqual([]);
  });
}

test('a new release is offered to each tab, forced on none, and keeps progress', async ({ page, context }, info) => {
  const folder = info.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  host = await startHost(folder);
  const heading = (tab) => tab.getByRole('heading', { level: 1 });
  const notice = (tab) => tab.getByRole('complementary', { name: 'Update' });

  await page.goto(host.origin + LESSON);
  await solveFirstExercise(page);
  await untilKept(page);
  const busyTab = await context.newPage();
  await busyTab.goto(`${host.origin}${LESSON}#nothing-facing`);
  const exercise = busyTab.locator('#nothing-facing');
  await ready(exercise);
  await button(exercise, 'Hint').click();
  await expect(exercise.getByRole('status')).toContainText('Hint');
  const hint = await exercise.getByRole('status').textContent();
  const place = await exercise.boundingBox();
  await expect(notice(page)).toHaveCount(0);

  await publishNextRelease(folder);
  await expect(async () => {
    // A headless tab is never hidden, so the switch of tabs is staged.
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(notice(page)).toContainText('A new version is ready.', { timeout: 3000 });
  }).toPass({ timeout: 60_000 });
  await expect(notice(busyTab)).toBeVisible();
  expect(await exercise.boundingBox()).toEqual(place);
  await expectAccessible(page, '.update-notice');

  await test.step('it is offered again after a reload, and works offline once accepted', async () => {
    await page.reload();
    await expect(heading(page)).toHaveText('Capture');
    await expect(notice(page)).toBeVisible();
    await goOffline(host, page);
    await button(notice(page), 'Update').click();
    await expect(heading(page)).toHaveText('Next: Capture');
    await expectResult(page.locator('#capture-puzzle'), 'solved');
  });

  const oldFiles = readdirSync('dist/_astro')
    .filter((name) => !name.endsWith('.woff2'))
    .map((name) => `/_astro/${name}`);
  await test.step('the other tab carries on, and can still load its own release', async () => {
    await expect(heading(busyTab)).toHaveText('Capture');
    await expect(exercise.getByRole('status')).toHaveText(hint);
    // The signal that would clear out the old release, sent now so that it has had its chance by the last line.
    await page.evaluate(() => navigator.serviceWorker.controller.postMessage('opened'));
    await button(notice(busyTab), 'Later').click();
    await expect(notice(busyTab)).toHaveCount(0);
    await page.goto(`${host.origin}/`);
    await ready(page.locator('[data-position]').first());
    expect(await missingFrom(busyTab, oldFiles)).toEqual([]);
  });

  await test.step('the old release is deleted once no tab can need it', async () => {
    await busyTab.close();
    await page.reload();
    await expect.poll(async () => (await keptPaths(page)).filter((path) => oldFiles.includes(path))).toEqual([]);
    expect(await missingFrom(page, pagesOf(DEFAULT_LOCALE))).toEqual([]);
  });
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
    expect(await page.evaluate(() => attempts)).toEqual(['after a board']);
    await context.clock.resume();
    await solveFirstExercise(page);
  });

  test('does no harm where service workers are missing', async ({ page, context }) => {
    await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await page.goto(LESSON);
    await solveFirstExercise(page);
    await context.clock.runFor(5000);
  });

  test('never happens in a frame', async ({ page, context }) => {
    await refuseWorkers(context);
    const body = `<link rel="icon" href="data:,"><iframe name="embed" src="${LESSON}" height="600"></iframe>`;
    await page.route('/school/', (route) => route.fulfill({ body, contentType: 'text/html' }));
    await page.goto('/school/');
    const frame = page.frame('embed');
    await solveFirstExercise(frame);
    await context.clock.runFor(5000);
    expect(await frame.evaluate(() => attempts)).toEqual([]);
  });
});
