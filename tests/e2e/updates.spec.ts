import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeServiceWorker } from '../../scripts/build/offline';
import { sha256Of } from '../../scripts/build/policy';
import { PHONE, button, expect, expectAccessible, expectPosition, expectResult, ready, test } from './support/fixtures';
import { filesIn, goOffline, keptPaths, missingFrom, startHost, untilKept, untilOffered } from './support/hosts';
import { solveCapturePuzzle } from './support/player';
import { expectReleasedData, fixture } from './support/released';

test.use({ serviceWorkers: 'allow', viewport: PHONE });

const LESSON = '/learn/capture/';
const notice = (tab) => tab.getByRole('complementary', { name: 'Update' });

let host;
test.afterEach(() => host?.stop());

/** Rewrites a copy of the build as the bundler would, if these of its files had changed. */
async function publish(folder, changed, reword = (text) => text) {
  const rename = (text) =>
    text.replace(/[\w.-]+\.(js|css)\b/g, (name) => (changed.includes(name) ? `next-${name}` : name));
  for (const path of filesIn(folder).filter((name) => /\.html$|^\/_astro\/.*\.(js|css)$/.test(name))) {
    const text = reword(rename(readFileSync(folder + path, 'utf8')));
    rmSync(folder + path);
    writeFileSync(folder + rename(path), text);
  }
  await writeServiceWorker(folder);
}

test('a new release is offered to each tab, forced on none, and keeps progress @full', async ({
  page,
  context,
}, info) => {
  const folder = info.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  host = await startHost(folder);
  const heading = (tab) => tab.getByRole('heading', { level: 1 });

  await page.goto(host.origin + LESSON);
  await solveCapturePuzzle(page);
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

  await publish(folder, readdirSync('dist/_astro'), (text) => text.replace('<h1>', '<h1>Next: '));
  await untilOffered(page);
  await expect(notice(busyTab)).toBeVisible();
  await expect.poll(() => exercise.boundingBox()).toEqual(place);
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
    .filter((name) => /\.(js|css)$/.test(name))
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
    await expect.poll(() => missingFrom(busyTab, oldFiles)).toEqual([]);
  });

  await test.step('the old release is deleted once no tab can need it', async () => {
    await busyTab.close();
    await page.reload();
    await expect.poll(async () => (await keptPaths(page)).filter((path) => oldFiles.includes(path))).toEqual([]);
    await expect.poll(() => missingFrom(page, ['/', '/play/', LESSON])).toEqual([]);
  });
});

test('a release that changes one component fetches its script and its page, and nothing else @full', async ({
  page,
}, info) => {
  const folder = info.outputPath('site');
  cpSync('dist', folder, { recursive: true });
  host = await startHost(folder);
  await page.goto(`${host.origin}/about/`);
  await expect(page.locator('#kept-offline')).toBeVisible({ timeout: 60_000 });

  const script = readdirSync('dist/_astro').find((name) => name.startsWith('Finder.'));
  await publish(folder, [script]);
  host.requests.length = 0;
  await untilOffered(page);
  expect([...new Set(host.requests)].filter((path) => path !== '/notice.css').sort()).toEqual([
    `/_astro/next-${script}`,
    '/rules/',
    '/sw.js',
  ]);
  await goOffline(host, page);
  await Promise.all([page.waitForEvent('load'), button(notice(page), 'Update').click()]);
  await page.goto(`${host.origin}/rules/`);
  await expect(page.locator(`astro-island[component-url$="next-${script}"]:not([ssr])`)).toHaveCount(1);
});

/** The first release's own worker and tab script, with a plain page for each file that the worker lists. */
function writeFirstRelease(folder) {
  const worker = readFileSync('tests/released/sw.js.txt', 'utf8');
  const page = `<!doctype html><title>First release</title><link rel="icon" href="data:,">
    <meta name="update-notice" data-ready="A new version is ready." data-update="Update" data-later="Later">
    <script>navigator.serviceWorker.register('/sw.js')</script><script defer src="/tab.js"></script>`;
  cpSync('dist/404.html', `${folder}/404.html`);
  for (const [, url] of worker.matchAll(/url:"\.(.*?)"/g)) {
    const path = folder + url.replace(/\/$/, '/index.html');
    mkdirSync(dirname(path), { recursive: true });
    const file = url.endsWith('.webmanifest') ? '{"scope":"/"}' : '';
    writeFileSync(path, url.endsWith('/') ? page : file);
  }
  writeFileSync(`${folder}/sw.js`, worker);
  cpSync('tests/released/tab.js.txt', `${folder}/tab.js`);
}

test('the first release’s worker hands over to this one, and its saved data opens whole offline @full', async ({
  page,
}, info) => {
  const folder = info.outputPath('site');
  writeFirstRelease(folder);
  host = await startHost(folder);
  await page.goto(host.origin + LESSON);
  await page.evaluate((saved) => {
    for (const [key, record] of Object.entries(saved)) localStorage.setItem(key, JSON.stringify(record));
  }, fixture('saved'));
  await untilKept(page);

  rmSync(folder, { recursive: true });
  cpSync('dist', folder, { recursive: true });
  await page.reload();
  await expect(page).toHaveTitle('First release');
  await untilOffered(page);
  await goOffline(host, page);
  await button(notice(page), 'Update').click();
  await expect(page).toHaveTitle('Capture · Last Stone');
  await expectReleasedData(page, host.origin);

  // It had that language's embeds, so a teacher's plan still works.
  await expect.poll(() => missingFrom(page, ['/embed/their-side/', '/teachers/period-1/'])).toEqual([]);
  await expect.poll(async () => (await keptPaths(page)).filter((path) => path.includes('Demo.D7TMRLyI'))).toEqual([]);
});

/** The third release's own worker and tab script. Its list of files is filled in with a few plain pages. */
function writeThirdRelease(folder) {
  const page = `<!doctype html><title>Third release</title><link rel="icon" href="data:,">
    <meta name="update-notice" data-ready="A new version is ready." data-update="Update" data-later="Later">
    <script defer src="/tab.js"></script>`;
  const files = {
    '': page,
    'play/': page,
    'tab.js': readFileSync('tests/released/tab-3.js.txt', 'utf8'),
    'notice.css': '',
    'manifest.webmanifest': '{"scope":"/"}',
  };
  for (const [url, text] of Object.entries(files)) {
    const path = `${folder}/${url}`.replace(/\/$/, '/index.html');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const hashes = Object.fromEntries(Object.entries(files).map(([url, text]) => [url, sha256Of(text)]));
  const release = JSON.stringify({ files: hashes, packs: { en: { url: 'unused', integrity: '' } } });
  writeFileSync(`${folder}/sw.js`, readFileSync('tests/released/sw-3.js.txt', 'utf8').replace('RELEASE', release));
  cpSync('dist/404.html', `${folder}/404.html`);
}

test('the third release’s worker takes the update, and every game opens whole offline', async ({ page }, info) => {
  const folder = info.outputPath('site');
  writeThirdRelease(folder);
  host = await startHost(folder);
  await page.goto(`${host.origin}/play/`);
  await page.evaluate((keys) => Object.assign(localStorage, keys), fixture('device-7'));
  await untilKept(page);

  rmSync(folder, { recursive: true });
  cpSync('dist', folder, { recursive: true });
  await page.reload();
  await expect(page).toHaveTitle('Third release');
  await untilOffered(page);
  await goOffline(host, page);
  await button(notice(page), 'Update').click();

  await expectPosition(page, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
  await expect(page.locator('.other-games li')).toHaveCount(3);
  await page.goto(`${host.origin}/family/oware/play/`);
  await expectPosition(page, '4.4.0.5.5.5.0-5.4.4.4.4.4.0-b');
  await page.goto(`${host.origin}/learn/capture/#capture-puzzle`);
  await expectResult(page.locator('#capture-puzzle'), 'solved');
});
