import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { siteServer } from '../../../src/cli/server';
import { DEFAULT_LOCALE, LOCALES } from '../../../src/i18n/locales';
import { expect } from './fixtures';

/** A host of the test's own, which records what it is asked for and can go away. It may answer in a file's place. */
export async function startHost(folder, answerFor) {
  const server = siteServer(folder);
  const requests = [];
  const [serve] = server.listeners('request');
  server.removeAllListeners('request').on('request', (request, response) => {
    requests.push(request.url);
    const body = answerFor?.(request.url);
    if (body === undefined) serve(request, response);
    else response.writeHead(200, { 'Content-Type': 'text/html' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, stop };
}

export const filesIn = (folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `/${name}`);

/** Every page of a build, as in `/es/learn/capture/`. */
export const pagesIn = (folder) =>
  filesIn(folder)
    .filter((name) => name.endsWith('/index.html'))
    .map((name) => name.replace(/index\.html$/, ''));

export const localeAt = (path) => LOCALES.find((locale) => path.startsWith(`/${locale}/`)) ?? DEFAULT_LOCALE;

/** The first page of each kind: one lesson, one embed, and so on. */
export const oneOfEachKind = (paths) => [
  ...new Map(paths.toReversed().map((path) => [path.replace(/^(\/.+\/)[^/]+\/$/, '$1*'), path])).values(),
];

/** The service worker takes a page over once it has the page's whole language. */
export const untilKept = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');

/** Leaves the service worker as the only source: the browser's own cache would hide a file that it lacks. */
export async function goOffline(host, page) {
  host.stop();
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
}

export const keptPaths = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

/** Those of the paths that the page cannot fetch. */
export const missingFrom = (page, paths) =>
  page.evaluate(async (paths) => {
    const answers = await Promise.allSettled(paths.map((path) => fetch(path)));
    return paths.filter((_, index) => !answers[index].value?.ok);
  }, paths);

/** A headless tab is never hidden, so the switch of tabs that looks for a release is staged. */
export const untilOffered = (page) =>
  expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByRole('complementary', { name: 'Update' })).toContainText('A new version is ready.', {
      timeout: 3000,
    });
  }).toPass({ timeout: 60_000 });
