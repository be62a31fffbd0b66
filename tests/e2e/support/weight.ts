import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Gzipped kilobytes. */
export const BUDGET = { lessonScript: 24, lesson: 50, script: 45 };

const kilobytes = (bodies) => bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
const read = (path) => readFileSync(`dist${path.replace(/\/$/, '/index.html')}`);

/** Notes every file that a page and its workers fetch from now on. Returns the way to weigh them. */
export function watchWeight(page) {
  const fetched = new Set();
  page.on('request', (request) => fetched.add(new URL(request.url()).pathname));
  return async () => {
    const inline = await page.locator('script:not([src], [type="application/json"])').allTextContents();
    const scripts = [...fetched].filter((path) => path.endsWith('.js'));
    return {
      scripts: scripts.join(' '),
      script: kilobytes([inline.join(''), ...scripts.map(read)]),
      total: kilobytes([...fetched].map(read)),
    };
  };
}
