import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Gzipped kilobytes. */
export const BUDGET = { lessonScript: 70, script: 115, style: 16, font: 40, background: 800 };
/** It loads when it is first asked something, off the page's thread, and is not counted. */
const ON_DEMAND = /\.worker/;

const kilobytes = (bodies) => bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
const read = (path) => readFileSync(`dist${path}`);

/** Notes every file that a page and its workers fetch from now on. Returns the way to weigh them. */
export function watchWeight(page) {
  const fetched = new Set();
  page.on('request', (request) => fetched.add(new URL(request.url()).pathname));

  return async () => {
    const inline = async (selector) => (await page.locator(selector).allTextContents()).join('');
    const files = (ending) => [...fetched].filter((path) => path.endsWith(ending));
    const counted = files('.js').filter((path) => !ON_DEMAND.test(path));
    return {
      scripts: files('.js').join(' '),
      script: kilobytes([await inline('script:not([src], [type="application/json"])'), ...counted.map(read)]),
      style: kilobytes([await inline('style'), ...files('.css').map(read)]),
      fonts: files('.woff2').map((path) => kilobytes([read(path)])),
    };
  };
}
