// A browser's translation replaces each text node with a `font` element. Here it "translates" into capitals.
import { expect, test } from 'vitest';
import { keepTranslationLive } from '../../src/browser/translation';
import { seededRandom } from '../../src/engine/random';
import { onDevice } from '../unit/support/device';
import { browser } from './support/browser';
import { all, click, find, pause, sow, textOf, visit, wait } from './support/reader';

function translate() {
  const walker = document.createTreeWalker(find('main'), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(
    ({ data, parentElement }) => data.trim() && !parentElement.closest('font, svg, select'),
  ))
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
}

/** Each is a tap, or a wait for the computer. Only pits and places are named, since the buttons' words change. */
const tapPit = (label) => () => sow(label);
const tapAction = (place) => () => click(all('.stage-sheet > .actions button').at(place));

test.each([
  ['a lesson', '/learn/capture/#capture-puzzle', [tapPit('A2'), tapAction(1), tapAction(0), tapPit('A1')]],
  ['a puzzle', '/practice/', [tapAction(0), tapPit('A2'), tapAction(0), tapPit('A1'), tapAction(0)]],
  [
    'a game',
    '/play/?opponent=friend',
    [tapPit('A3'), tapPit('A1'), tapPit('A2'), tapPit('B1'), tapAction(0), tapAction(1)],
  ],
  ['a game against the computer', '/play/', [tapPit('A1'), pause, tapAction(0), tapPit('A3')]],
  ['the best turn', '/best-turn/', [pause, tapAction(0), tapPit('B1'), pause]],
])('%s says, translated, just what it says untranslated', async (_, address, steps) => {
  async function said(isTranslated) {
    browser.keys = onDevice();
    Math.random.mockImplementation(seededRandom(1));
    await visit(address);
    const stop = keepTranslationLive();
    const pages = [];
    for (const step of steps) {
      if (isTranslated) translate();
      await wait();
      await step();
      pages.push(textOf('main').toUpperCase());
    }
    stop();
    return pages;
  }
  const plain = await said(false);
  expect(new Set(plain).size).toBeGreaterThan(2);
  expect(await said(true)).toEqual(plain);
});

test('the original comes back when the reader turns the translation off', async () => {
  await visit('/practice/');
  const [stop, before] = [keepTranslationLive(), textOf('main')];
  translate();
  await wait();
  all('font').forEach((font) => font.remove());
  await wait();
  stop();
  expect(textOf('main')).toBe(before);
});
