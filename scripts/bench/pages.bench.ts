// First visits on a slow phone, beside a bare Astro page with one Preact counter.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { LOCALES } from '../../src/i18n/locales';
import { launchOptions } from '../chromium';
import { buildAndServe, filesIn } from './pages/hosts';
import { visit } from './pages/visit';
import type { Visit } from './pages/visit';

const ROUNDS = 5;
/** All of them take ten minutes, so `PAGES` can list some routes, with spaces between. */
const WANTED = process.env.PAGES?.split(' ');

/** The home page, the lessons and each section that search engines list, in the default language. */
function mainPages(site: string): string[] {
  return filesIn(site)
    .filter((file) => /^(learn\/)?([^/]+\/)?index\.html$/.test(file))
    .filter((file) => !LOCALES.some((locale) => file.startsWith(`${locale}/`)))
    .filter((file) => !readFileSync(`${site}/${file}`, 'utf8').includes('content="noindex"'))
    .map((file) => `/${file.replace('index.html', '')}`)
    .filter((route) => WANTED?.includes(route) ?? true)
    .sort();
}

function medianOf(visits: readonly Visit[], figure: keyof Visit): number {
  const values = visits.flatMap((each) => each[figure] ?? []).sort((first, second) => first - second);
  return values[Math.floor(values.length / 2)] ?? NaN;
}

const rounded = (value: number, digits = 0): number | undefined =>
  Number.isNaN(value) ? undefined : Number(value.toFixed(digits));

function summarize(visits: readonly Visit[], counter: readonly Visit[]): Record<string, number | undefined> {
  return {
    kB: rounded(medianOf(visits, 'bytes') / 1000, 1),
    'JS files, kB': rounded(medianOf(visits, 'scriptBytes') / 1000, 1),
    'first paint, ms': rounded(medianOf(visits, 'firstPaint')),
    'tap works, ms': rounded(medianOf(visits, 'tapWorks')),
    '× counter': rounded(medianOf(visits, 'tapWorks') / medianOf(counter, 'tapWorks'), 2),
    'tap to paint, ms': rounded(medianOf(visits, 'tapToPaint')),
    'slowest, ms': rounded(Math.max(...visits.map(({ tapToPaint = NaN }) => tapToPaint))),
  };
}

// Inside the project, so that the counter finds the same Astro and Preact.
mkdirSync('.astro', { recursive: true });
const folder = mkdtempSync('.astro/bench-');
const browser = await chromium.launch(launchOptions);
try {
  cpSync('scripts/bench/pages/counter', `${folder}/counter`, { recursive: true });
  const counterOrigin = await buildAndServe(`${folder}/counter`, `${folder}/counter/dist`);
  const siteOrigin = await buildAndServe('.', `${folder}/site`);
  const pages = [
    { name: 'bare counter', url: counterOrigin, visits: [] as Visit[] },
    ...mainPages(`${folder}/site`).map((name) => ({ name, url: siteOrigin + name, visits: [] as Visit[] })),
  ];

  console.log(`Pages: cold cache, gzip, 1.6 Mbit/s, 150 ms latency, CPU slowed 4 times. Medians of ${ROUNDS}.`);
  // Taking turns spreads a busy moment over all the pages.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { url, visits } of pages) visits.push(await visit(browser, url));
  }
  console.table(Object.fromEntries(pages.map(({ name, visits }) => [name, summarize(visits, pages[0].visits)])));
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
