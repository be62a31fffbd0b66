// How long the class page takes to show 400 pupils by 60 items, and to answer the longest pastes.
// It opens the built site, so build first.
import { ALPHABET } from '../../src/content/marks';
import { THEMES, idFor } from '../../src/content/puzzles';
import { seededRandom } from '../../src/engine/random';
import { LONGEST_PASTE } from '../../src/features/class/reading';
import { formatCode, resultRoute } from '../../src/state/assignment/code';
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

const assignment = { kind: 'puzzles', ids, title: '' } as const;
const codeOf = (number: number): string =>
  formatCode(assignment, { run: String(20_000 + number), marks: rows[number % PUPILS].marks });
const filled = (piece: (number: number) => string): string => {
  let text = '';
  for (let number = 0; text.length < LONGEST_PASTE; number++) text += piece(number);
  return text.slice(0, LONGEST_PASTE);
};
const PASTES = {
  'single letters': filled(() => `${ALPHABET[Math.floor(random() * ALPHABET.length)]} `),
  'a letter a line': filled(() => 'a\n'),
  spaces: `a${filled(() => ' ').slice(2)}a`,
  dashes: filled(() => '- '),
  'one word': filled(() => 'a1'),
  'groups of four': filled(() => 'a1b2 '),
  'starts of links': filled(() => 'https://a/teachers/class/?'),
  'wrapped non-links': filled((number) => (number % 30 ? 'code=aaaaaaaaaaaa\n' : 'https://a\n')),
  'assignment links': filled((number) => `/set/?puzzles=${ids.join('.')}&title=${number} `),
  'result links': filled(
    (number) => `https://a${resultRoute(assignment, codeOf(number), { name: `Student ${number}` })}\n`,
  ),
  'a chat': filled(
    (number) => `${'Student 7 wrote to Student 9\n'.repeat(8)}1:20 PM - Student ${number}: ${codeOf(number)}\n`,
  ),
};

await withSite(async (browser, origin) => {
  const times: Record<string, number[]> = {};
  const note = (name: string, time: number): void => void (times[name] ??= []).push(time);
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
    note('By skill, from the request', await painted('td'));
    const tapped = await page.evaluate(() => {
      document.querySelector<HTMLElement>('.grid-key label:last-child input')?.click();
      return performance.now();
    });
    note('By item, from the tap', (await painted(`td:nth-of-type(${ITEMS + 1})`)) - tapped);
    await page.getByLabel('Show each question').uncheck();
    await page.getByRole('button', { name: 'Paste links' }).click();
    for (const [name, text] of Object.entries(PASTES)) {
      const time = await page.locator('textarea').evaluate(async (field: HTMLTextAreaElement, value) => {
        const start = performance.now();
        field.select();
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', value);
        field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - start;
      }, text);
      await page.locator('.collector :is([role=alert], .main)').first().waitFor();
      note(`Paste: ${name}`, time);
      await page.locator('textarea').fill(' ');
    }
    await page.close();
  }
  for (const [name, all] of Object.entries(times)) {
    const median = Math.round(all.sort((one, other) => one - other)[Math.floor(RUNS / 2)]);
    console.log(`${name.padEnd(28)} ${median} ms (limit ${LIMIT_MS})${median <= LIMIT_MS ? '' : '  MISSED'}`);
    if (median > LIMIT_MS) process.exitCode = 1;
  }
});
