import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { isStore, labelOf, ownerOf } from '../../../src/engine';
import { pinFont } from './fonts';

export { expect };

/** For a poll whose failure should not hide those that follow. */
export const softly = expect.configure({ soft: true });

export const PHONE = { width: 360, height: 640 };

/** Collects a context's console errors, exceptions, policy violations and requests that leave this machine. */
export async function watchForProblems(context) {
  const problems = [];
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  context.on('weberror', (error) => problems.push(String(error.error())));
  context.on('request', (request) => {
    if (!/^(data:|blob:|http:\/\/(127\.0\.0\.\d+|localhost)[:/])/.test(request.url())) problems.push(request.url());
  });
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => console.error(`CSP: ${event.violatedDirective}`)),
  );
  return problems;
}

/** Every test fails on any problem. One that causes a problem on purpose asserts it and empties the list. */
export const test = base.extend({
  fontScale: ['100%', { option: true }],
  context: async ({ context, fontScale }, use) => {
    if (fontScale) await pinFont(context, fontScale);
    await use(context);
  },
  problems: [
    async ({ context }, use) => {
      const problems = await watchForProblems(context);
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

// axe cannot judge text on the wood's gradient, and would spend a third of its time finding that out.
const AXE = `${readFileSync('node_modules/axe-core/axe.min.js', 'utf8')};
  axe.configure({ rules: [{ id: 'color-contrast', selector: ':not(.wood *)' }, { id: 'label-content-name-mismatch', enabled: true, tags: ['wcag21a'] }] });`;

/** WCAG 2.2 AA, on the page as it stands. Only contrast can differ between the color schemes. */
export async function expectAccessible(page, selector = 'html') {
  // Whatever is half under the sticky header would count as a small target.
  const place = await page.evaluate(() => scrollY);
  await page.evaluate(() => scrollTo(0, 0));
  const findings = async (colorScheme, narrow) => {
    await page.emulateMedia({ colorScheme });
    // Loading axe again for each run would take as long as the run.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : AXE;
    const axe = new AxeBuilder({ page, axeSource }).options({ resultTypes: ['violations'] });
    const { violations } = await narrow(axe.setLegacyMode().include(selector)).analyze();
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`));
  };
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  expect([
    ...(await findings('dark', (axe) => axe.withRules(['color-contrast', 'link-in-text-block']))),
    ...(await findings('light', (axe) => axe.withTags(tags))),
  ]).toEqual([]);
  await page.evaluate((top) => scrollTo(0, top), place);
}

export const button = (root, name) => root.getByRole('button', { name, exact: true });
export const pit = (root, label) => root.getByRole('button', { name: new RegExp(`^${label},`) });
export const board = (root) => root.locator('[data-position]').first();

/** A pit or a store by its cell, on a board where the reader is A. */
const hollow = (root, cell) =>
  isStore(cell) ? pit(root, ownerOf(cell) === 'a' ? 'Your store' : 'Opponent’s store') : pit(root, labelOf(cell));

export const expectPosition = (root, text) => expect(board(root)).toHaveAttribute('data-position', text);
export const expectResult = (exercise, result) => expect(exercise).toHaveAttribute('data-result', result);

/** Gives one of the tutor's answers: a hollow, or a choice by its place. */
export const give = (exercise, answer) =>
  ('cell' in answer ? hollow(exercise, answer.cell) : exercise.locator('.choices button').nth(answer.choice)).click();

/** Opens More on the first stage in `root`, and returns what is behind it. */
export async function more(root) {
  const toggle = root.locator('.more > button').first();
  if ((await toggle.getAttribute('aria-expanded')) !== 'true') await toggle.click();
  return root.locator('.stage-more');
}

export async function switchTo(page, language) {
  await page.locator('.languages summary').click();
  await page.locator('.languages').getByRole('link', { name: language }).click();
}

export async function inSpanishFromMore(root) {
  const sheet = await more(root);
  await sheet.getByText('Language').click();
  await button(sheet, 'Español').click();
}

/** Takes every hint, and then the answer. */
export async function showMe(root) {
  const help = root.getByRole('button', { name: /^(Hint|Pista|Show me|Muéstrame)$/ });
  await ready(help);
  while (/Hint|Pista/.test(await help.innerText())) await help.press('Enter');
  await help.click();
}

/** Waits until the island around `root` has loaded. Clicks need no wait, because early ones are replayed. */
export async function ready(root) {
  // The build's stage may be replaced just then by the one that the address names.
  await expect(() => root.scrollIntoViewIfNeeded()).toPass({ timeout: 15_000 });
  await expect.poll(() => root.evaluate((element) => !element.closest('astro-island[ssr]'))).toBe(true);
}
