import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { DEFAULT_LOCALE, LOCALES, hasPage } from '../../src/i18n/locales';
import { button, expect, expectAccessible, ready, test } from './support/fixtures';
import { goOffline, localeAt, oneOfEachKind, pagesIn, startHost, untilKept } from './support/hosts';
import { IS_FULL } from './support/sample';
import { wordsFor } from './support/words';

const prefixOf = (locale) => (locale === DEFAULT_LOCALE ? '' : `/${locale}`);

/** In the browser: what a page says about itself and what it points to. With no text, the live page. */
function describePage(text) {
  const root = text ? new DOMParser().parseFromString(text, 'text/html') : document;
  const values = (selector, name) => [...root.querySelectorAll(selector)].map((element) => element.getAttribute(name));
  const [image, description] = ['image', 'description'].map((name) => values(`[property="og:${name}"]`, 'content')[0]);
  const linking = ['href', 'src', 'action', 'component-url', 'renderer-url', 'data-copy-link'];
  return {
    title: root.title,
    image,
    description,
    isListed: !root.querySelector('meta[name="robots"]'),
    canonical: values('link[rel="canonical"]', 'href')[0],
    alternates: values('link[hreflang]', 'href'),
    preloads: values('link[rel="modulepreload"]', 'href'),
    ids: values('[id]', 'id'),
    links: [image, ...linking.flatMap((name) => values(`[${name}]`, name))],
  };
}

test('a wrong address at any depth gets a helpful page, which is written in every language', async ({
  page,
  problems,
}) => {
  const response = await page.goto('/learn/no/such/lesson');
  expect(response.status()).toBe(404);
  expect(problems.splice(0)).toEqual([expect.stringContaining('404')]);
  for (const locale of LOCALES) expect(await response.text()).toContain(`href="${prefixOf(locale)}/learn/capture/"`);
  await expectAccessible(page);
  await page.getByRole('link', { name: wordsFor('en').notFound.home() }).click();
  await expect(page).toHaveURL('/');
});

test('a wrong Spanish address is answered in Spanish alone', async ({ page, problems }) => {
  await page.goto('/es/no/hay/tal/');
  expect(problems.splice(0)).toEqual([expect.stringContaining('404')]);
  await expect(page.locator('main [lang]')).toHaveAttribute('lang', 'es');
});

test('each page’s policy comes before its scripts and styles, and names its own alone', () => {
  for (const path of pagesIn('dist')) {
    const html = readFileSync(`dist${path}index.html`, 'utf8');
    const policy = /<meta http-equiv="content-security-policy" content="(.*?)">/.exec(html);
    expect(policy.index, path).toBeLessThan(html.search(/<(script|style|link)/));
    const inline = html.match(/<(script(?![^>]*(json|src=))|style)\b/g);
    expect(policy[1].match(/sha256-/g).length, path).toBeLessThanOrEqual(inline.length);
  }
});

test('a link is copied where there is no clipboard, as over plain HTTP', async ({ page, baseURL }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    addEventListener('copy', ({ target }) => (window.copied = target.value));
  });
  await page.goto('/learn/capture/?view=page');
  await button(page.locator('#their-side'), 'Share').click();
  await button(page, 'Copy link').click();
  await expect.poll(() => page.evaluate(() => window.copied)).toBe(`${baseURL}/learn/capture/`);
});

test('a lesson’s first step needs no script that another must ask for first', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(new URL(request.url()).pathname));
  await page.goto('/learn/capture/');
  await ready(page.locator('.current .stage'));
  const { preloads } = await page.evaluate(describePage);
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.toSorted()).toEqual(preloads.toSorted());
});

test('with no SITE_URL, no host is made up', async ({ page, request }) => {
  await page.goto('/learn/capture/');
  const { canonical, image, alternates } = await page.evaluate(describePage);
  expect([canonical, alternates]).toEqual([undefined, []]);
  expect(image).toMatch(/^\/(?!\/)/);
  expect(await (await request.get('/robots.txt')).text()).not.toContain('Sitemap');
});

test.describe('under a base path', () => {
  test.skip(!IS_FULL, 'It needs a second build');
  // One worker and one build for them all.
  test.describe.configure({ mode: 'default' });

  const [SITE, BASE] = ['https://school.example', '/games/kalah'];
  const folder = 'test-results/under-a-base-path';
  const described = new Map();
  let host;

  test.beforeAll(async ({ browser }) => {
    test.setTimeout(300_000);
    execSync(`astro build --outDir ${folder}`, { env: { ...process.env, SITE_URL: SITE, BASE_PATH: 'games/kalah' } });
    host = await startHost(folder);
    const page = await browser.newPage();
    for (const path of [...pagesIn(folder), '/404.html']) {
      const text = readFileSync(folder + path.replace(/\/$/, '/index.html'), 'utf8');
      described.set(path, await page.evaluate(describePage, text));
    }
    await page.close();
  });
  test.afterAll(() => host?.stop());

  test('each page gives its own whole address, and the sitemap has the listed ones', async () => {
    for (const [path, { title, description, image, isListed, canonical, alternates }] of described) {
      expect(title, path).toMatch(/\S · Last Stone$/);
      expect(description, path).toMatch(/\S/);
      expect(image).toBe(`${SITE}${BASE}/social.jpg`);
      const own = isListed ? SITE + BASE + path : undefined;
      expect(canonical, path).toBe(own);
      const route = path.slice(prefixOf(localeAt(path)).length);
      const translations = [...LOCALES.filter((locale) => hasPage(locale, route)), DEFAULT_LOCALE].map(
        (locale) => SITE + BASE + prefixOf(locale) + route,
      );
      if (isListed) expect(alternates).toEqual(translations);
    }

    const read = (url) => readFileSync(folder + url.replace(SITE + BASE, ''), 'utf8');
    const addressesIn = (url) => read(url).match(/(?<=<loc>)[^<]+/g);
    const listed = [...described.values()].flatMap(({ canonical }) => canonical ?? []);
    const [, index] = read('/robots.txt').match(/^Sitemap: (.+)$/m);
    expect(addressesIn(index).flatMap(addressesIn).toSorted()).toEqual(listed.toSorted());
    expect(listed).toContain(`${SITE}${BASE}/learn/capture/`);
    expect(listed).not.toContain(`${SITE}${BASE}/offline/`);
  });

  test('what a phone’s own Share sends, the canonical address, has the board and the step', async ({ page }) => {
    for (const place of ['/play/?opponent=friend&rules=standard&moves=a3', '/learn/capture/#their-side']) {
      await page.goto(host.origin + BASE + place);
      const sent = async () => (await page.evaluate(describePage)).canonical === page.url().replace(host.origin, SITE);
      await expect.poll(sent).toBe(true);
    }
  });

  test('each language can be installed', async ({ request }) => {
    for (const locale of LOCALES) {
      const start = `${BASE}${prefixOf(locale)}/`;
      const manifest = await (await request.get(`${host.origin}${start}manifest.webmanifest`)).json();
      expect(manifest).toMatchObject({ lang: locale, start_url: start, scope: `${BASE}/` });
      expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable');
      for (const { src, sizes } of manifest.icons) {
        const { width, height } = PNG.sync.read(await (await request.get(host.origin + src)).body());
        expect(`${width}x${height}`).toBe(sizes);
      }
    }
  });

  test.describe(() => {
    test.use({ serviceWorkers: 'allow' });

    test('it works offline', async ({ page }) => {
      const ownHost = await startHost(folder);
      await page.goto(`${ownHost.origin}${BASE}/`);
      await untilKept(page);
      await goOffline(ownHost, page);
      await page.goto(`${ownHost.origin}${BASE}/learn/capture?a=b#capture-puzzle`);
      await ready(page.locator('#capture-puzzle'));
    });
  });

  test('every internal link, file and anchor is there', async ({ page }) => {
    // Islands write links of their own, so one page of each kind is also read live.
    const live = [];
    for (const path of oneOfEachKind(pagesIn(folder).filter((path) => localeAt(path) === DEFAULT_LOCALE))) {
      await page.goto(host.origin + BASE + path);
      await expect(page.locator('astro-island[client="load"][ssr]')).toHaveCount(0);
      live.push([path, await page.evaluate(describePage)]);
    }

    const targets = new Map();
    for (const [path, { links }] of [...described, ...live]) {
      for (const link of links) {
        const { origin, pathname, hash } = new URL(link, SITE + BASE + path);
        if ([SITE, host.origin].includes(origin)) targets.set(pathname + hash, path);
      }
    }
    expect([...targets.keys()]).toContain(`${BASE}/about/#sources`);

    const broken = [];
    for (const [target, source] of targets) {
      const [pathname, anchor] = target.split('#');
      const linkedPage = pathname.startsWith(`${BASE}/`) && described.get(pathname.slice(BASE.length));
      const isThere = linkedPage
        ? !anchor || linkedPage.ids.includes(decodeURIComponent(anchor))
        : (await fetch(host.origin + pathname, { method: 'HEAD', redirect: 'manual' })).ok;
      if (!isThere) broken.push(`${target} on ${source}`);
    }
    expect(broken).toEqual([]);
  });
});
