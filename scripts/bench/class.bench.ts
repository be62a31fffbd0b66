// How long the class page takes to show 400 pupils by 60 items. It opens the built site, so build first.
import { ALPHABET } from '../../src/content/marks';
import { THEMES, idFor } from '../../src/content/puzzles';
import { seededRandom } from '../../src/engine/random';
import { withSite } from './site';

const [PUPILS, ITEMS, RUNS, LIMIT_MS] = [400, 60, 5, 1000];

const random = seededRandom(1);
const ids = Array.from({ length: ITEMS }, (_, index) =>
  idFor(THEMES[index % THEMES.length], 2, 1 + Math.floor(index / THEMES.length)),
);
const rows = Array.from({ length: PUPILS }, (_, pupil) => ({
  id: String(10_000 + pupil),
  set: `puzzles=${ids.join('.')}`,
  name: `Student ${pupil}`,
  marks: ids.map(() => ALPHABET[Math.floor(random() ** 2 * 6)]).join(''),
}));
const saved = JSON.stringify({ version: 1, classes: [{ id: '1', name: '', rows }] });

await withSite(async (browser, origin) => {
  const times = { 'By skill, from the request': [] as number[], 'By item, from the tap': [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.addInitScript((text) => localStorage.setItem('laststone:teacher:classes', text), saved);
    const painted = async (cell: string): Promise<number> => {
      await page.waitForFunction(
        (selector) => document.querySelector(selector),
        `tbody tr:nth-child(${PUPILS}) ${cell}`,
      );
      return page.evaluate(
        () =>
          new Promise<number>((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))),
      );
    };
    await page.goto(`${origin}/teachers/class/`, { waitUntil: 'commit' });
    times['By skill, from the request'].push(await painted('td'));
    const tapped = await page.evaluate(() => {
      document.querySelector<HTMLElement>('.grid-key input')?.click();
      return performance.now();
    });
    times['By item, from the tap'].push((await painted(`td:nth-of-type(${ITEMS + 1})`)) - tapped);
    await page.close();
  }
  for (const [name, all] of Object.entries(times)) {
    const median = Math.round(all.sort((one, other) => one - other)[Math.floor(RUNS / 2)]);
    console.log(`${name.padEnd(28)} ${median} ms (limit ${LIMIT_MS})${median <= LIMIT_MS ? '' : '  MISSED'}`);
    if (median > LIMIT_MS) process.exitCode = 1;
  }
});
