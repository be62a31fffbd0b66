import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { writeServiceWorker } from '../../scripts/build/offline';
import { unpack } from '../../src/offline/pack';
import { solve } from './support/classroom';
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
import { filesIn, goOffline, keptPaths, missingFrom, startHost, untilKept, untilOffered } from './support/hosts';
import { solveCapturePuzzle } from './support/player';
import { chooseFirstLearner, expectReleasedData, fixture } from './support/released';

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

/** The second release as it was built, in English: its worker, scripts and pack, and the pages that the pack holds. */
function writeSecondRelease(folder) {
  const files = JSON.parse(String(brotliDecompressSync(readFileSync('tests/released/site-2.json.br'))));
  const built = Object.entries(files).map(([name, text]) => [name, Buffer.from(text, 'latin1')]);
  const pack = JSON.parse(String(built.find(([name]) => name.startsWith('packs/'))[1]));
  const pages = Object.keys(pack.pages).map((url) => [`${url}index.html`, unpack(pack, url)]);
  cpSync('public', folder, { recursive: true });
  cpSync('dist/404.html', `${folder}/404.html`);
  for (const [name, content] of [...built, ...pages]) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, content);
  }
}

test('the second release updates and loses nothing, even what its tabs save afterwards @full', async ({
  page,
  context,
}, info) => {
  const folder = info.outputPath('site');
  writeSecondRelease(folder);
  host = await startHost(folder);
  await page.goto(`${host.origin}/about/`);
  await page.evaluate((keys) => Object.assign(localStorage, keys), fixture('device'));
  await untilKept(page);
  const [game, set] = [await context.newPage(), await context.newPage()];
  await game.goto(`${host.origin}/play/`);
  await expectPosition(game, '0.4.4.4.3.3.0-3.3.3.3.3.3.0-b');
  await set.goto(`${host.origin}/set/?puzzles=c102.c103`);
  await button(set.locator('#who'), 'Green').click();
  await solve(set, 'c102');

  rmSync(folder, { recursive: true });
  cpSync('dist', folder, { recursive: true });
  await untilOffered(page);
  await goOffline(host, page);
  await Promise.all([page.waitForEvent('load'), button(notice(page), 'Update').click()]);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain(':packed-games');

  await test.step('the old tabs are used, and can still save', async () => {
    await pit(game, 'B1').click();
    await expectPosition(game, '0.4.4.4.3.3.0-0.4.4.4.3.3.0-a');
    await button(set, 'Next').click();
    await solve(set, 'c103');
    await button(set, 'See my card').click();
    for (const tab of [game, set]) await expect(tab.getByRole('alert')).toHaveCount(0);
  });

  await page.goto(`${host.origin}/play/`);
  await expectPosition(page, '0.4.4.4.3.3.0-0.4.4.4.3.3.0-a');
  await expect(page.locator('.other-games li')).toHaveText([/Look back.*26/]);
  await page.goto(`${host.origin}/set/?puzzles=c102.c103#mine`);
  await expect(page.locator('.result-card')).toContainText('You solved 2 of 2');

  await test.step('an old tab that is reloaded opens its own game, undone moves and all', async () => {
    await button(game, 'Undo').click();
    await game.reload();
    await expectPosition(game, '0.4.4.4.3.3.0-3.3.3.3.3.3.0-b');
    await expect(button(game, 'Redo')).toBeVisible();
    await expect(game.locator('.other-games li')).toHaveCount(1);
  });

  await page.goto(`${host.origin}/learners/`);
  await chooseFirstLearner(page);
  await expectReleasedData(page, host.origin);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain(':aside:');
});
