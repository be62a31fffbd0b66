import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { siteServer } from '../../../src/cli/server';
import { DEFAULT_LOCALE, LOCALES } from '../../../src/i18n/locales';
import { expect } from './fixtures';

/** A host of the test's own, which records what it is asked for and can go away. */
export async function startHost(folder) {
  const server = siteServer(folder);
  const requests = [];
  server.prependListener('request', ({ url }) => requests.push(url));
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
