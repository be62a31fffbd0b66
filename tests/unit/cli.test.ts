import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readAddress } from '../../scripts/build/address';
import { tellAddresses, tellListenError } from '../../src/cli/messages';
import { readOptions } from '../../src/cli/options';
import { siteServer } from '../../src/cli/server';

describe('options', () => {
  test.each([
    [[], { host: '127.0.0.1', port: 4646, help: false }],
    [['--port', ' 80 '], { port: 80 }],
    [['--port=0', '--host', '127.0.0.2'], { host: '127.0.0.2', port: 0 }],
    [['--host', '[::1]'], { host: '::1' }],
    [['--host'], { host: '0.0.0.0' }],
    [['--host', '--port', '9'], { host: '0.0.0.0', port: 9 }],
    [['-h'], { help: true }],
  ])('%j', (typed, options) => expect(readOptions(typed)).toMatchObject(options));

  test.each([
    ...['abc', '65536', '-1', '80.5', '0x50', ''].map((port) => [[`--port=${port}`], `0 to 65535, not "${port}"`]),
    [['--port'], '--port'],
    [['--host='], 'is empty'],
    [['--prot', '80'], '--prot'],
  ])('%j is refused', (typed, message) => expect(() => readOptions(typed)).toThrow(message));
});

describe('the server', () => {
  async function serve(base) {
    const folder = mkdtempSync(join(tmpdir(), 'last-stone-'));
    const files = {
      'site/manifest.webmanifest': JSON.stringify({ scope: base }),
      'site/404.html': 'lost',
      'site/learn/index.html': 'lesson',
      'site/_astro/board.1234.js': 'board',
      'site/sw.js': 'worker',
    };
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const server = siteServer(join(folder, 'site'));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => {
      server.close();
      rmSync(folder, { recursive: true });
    });
    const { port } = server.address();
    const get = (path, headers) => fetch(`http://127.0.0.1:${port}${path}`, { headers, redirect: 'manual' });
    return { site: join(folder, 'site'), port, get };
  }

  test.each([
    ['/', '/learn/?a=b', 200, 'lesson', 'no-cache'],
    ['/', '/learn', 200, 'lesson', 'no-cache'],
    ['/', '/sw.js', 200, 'worker', 'no-cache'],
    ['/', '/_astro/board.1234.js', 200, 'board', 'public, max-age=31536000, immutable'],
    ['/', '/_astro/gone.js', 404, 'lost', 'no-store'],
    ['/', '/100%', 404, 'lost', 'no-store'],
    ['/kalah/', '/kalah/learn/', 200, 'lesson', 'no-cache'],
    ['/kalah/', '/learn/', 404, 'lost', 'no-store'],
  ])('built for %s, %s is a %i', async (base, path, ...expected) => {
    const response = await (await serve(base)).get(path);
    expect([response.status, await response.text(), response.headers.get('cache-control')]).toEqual(expected);
  });

  test.each(['/', '/kalah'])('%s leads to the base path', async (path) => {
    expect((await (await serve('/kalah/')).get(path)).headers.get('location')).toBe('/kalah/');
  });

  test('a page is sent again only when it has changed', async () => {
    const { site, get } = await serve('/');
    const known = { 'if-none-match': (await get('/learn/')).headers.get('etag') };
    expect((await get('/learn/', known)).status).toBe(304);
    // A new file, as a build makes. The first response may still have the old one open.
    rmSync(join(site, 'learn/index.html'));
    writeFileSync(join(site, 'learn/index.html'), 'a longer lesson');
    expect(await (await get('/learn/', known)).text()).toBe('a longer lesson');
  });

  test('a backward range gets the whole file', async () => {
    expect(await (await (await serve('/')).get('/sw.js', { range: 'bytes=4-2' })).text()).toBe('worker');
  });

  test('a taken port is named, with the way out', async () => {
    const { site, port } = await serve('/');
    const [error] = await once(siteServer(site).listen(port, '127.0.0.1'), 'error');
    expect(tellListenError(error, { port })).toContain(`Port ${port} is already in use. Choose another with --port`);
  });

  test.each([
    ['127.0.0.2', 'http://127.0.0.2:80/kalah/'],
    ['::1', 'http://[::1]:80/kalah/'],
    ['0.0.0.0', 'http://127.0.0.1:80/kalah/'],
  ])('%s is told as a link', (address, link) =>
    expect(tellAddresses({ address, port: 80 }, '/kalah/')).toContain(link),
  );
});

describe('where the site is hosted', () => {
  test.each(['kalah', '/kalah', 'kalah/', ' /kalah// '])('BASE_PATH=%j', (BASE_PATH) =>
    expect(readAddress({ BASE_PATH })).toEqual({ base: '/kalah/' }),
  );

  test.each([
    [{ SITE_URL: '', BASE_PATH: '' }, { base: '/' }],
    [{ SITE_URL: 'HTTPS://School.example/' }, { site: 'https://school.example', base: '/' }],
    [{ SITE_URL: 'https://school.example/a/b' }, { site: 'https://school.example', base: '/a/b/' }],
    [
      { SITE_URL: 'https://school.example/a/', BASE_PATH: 'a' },
      { site: 'https://school.example', base: '/a/' },
    ],
  ])('%j', (environment, address) => expect(readAddress(environment)).toEqual(address));

  test.each([
    [{ SITE_URL: 'school.example' }, 'SITE_URL must be a whole address'],
    [{ BASE_PATH: 'https://school.example/a' }, 'The base path must be like'],
    [{ BASE_PATH: '../a' }, 'The base path must be like'],
  ])('%j is refused', (environment, message) => expect(() => readAddress(environment)).toThrow(message));
});
