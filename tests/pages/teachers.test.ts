import { screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { MARKUP } from '../unit/support/links';
import { alert, check, field, find, position, press, reload, textOf, type, url, visit, wait } from './support/reader';

const CAPTURE = '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a';
const made = () => screen.queryByLabelText('Link for the class')?.value.replace(/^.*?\/\/[^/]+/, '');

test('a position comes from a link or from typing, and a bad one is explained', async () => {
  await visit(`/teachers/?position=${CAPTURE}&rules=vying&moves=a1`);
  expect([made(), position()]).toEqual([
    `/referee/?position=${CAPTURE}&rules=vying&moves=a1`,
    '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b',
  ]);

  await type('Which position?', '4 4 4');
  await vi.dynamicImportSettled();
  await wait();
  expect([alert(), field('Which position?').value, made()]).toEqual([
    expect.stringContaining('This has 3 numbers'),
    '4 4 4',
    undefined,
  ]);

  await type('Which position?', '2, 3, 0, 1, 4, 5, 6 / 4, 3, 2, 5, 4, 3, 6');
  await press('Yes');
  await press('Standard');
  expect(made()).toBe(`/referee/?position=${CAPTURE}&rules=standard`);
  await type('Which position?', `https://example.org/referee/?position=${CAPTURE}&capture=none#top`);
  expect(made()).toMatch(/&capture=none$/);

  await visit('/es/teachers/?rules=vying&stones=4&moves=a1.swap');
  expect(textOf('main')).toContain('estas jugadas: A1, cambio de lado.');
});

test('a set that cannot be made says why, and one that can survives a reload', async () => {
  await visit('/teachers/?share=set');
  await type('Number of puzzles', '61');
  expect(alert()).toContain('from 1 to 60');
  await type('Number of puzzles', '60');
  expect(alert()).toMatch(/Only \d+ puzzles fit/);
  await type('Number of puzzles', '3');
  await check('Find the capture');
  expect([alert(), made()]).toEqual(['Pick at least one theme.', undefined]);

  await check('Stop a capture');
  expect(url()).toMatch(/\?puzzles=d1\d\d\.d1\d\d\.d1\d\d$/);
  const before = made();
  await reload();
  expect([made(), field('Stop a capture').checked]).toEqual([before, true]);
});

test('a set keeps its puzzles when it grows', async () => {
  await visit('/teachers/?puzzles=c107.c103.c120.c111&title=Room+4');
  await type('Number of puzzles', '5');
  expect(made()).toMatch(/puzzles=c107\.c103\.c120\.c111\.[\w-]+&title/);
});

test('markup in a title stays text, on the page and in the embed code', async () => {
  await visit('/teachers/?share=set');
  await type('Title (optional)', MARKUP);
  const code = field('Embed code for your class page').value;
  await press('Fill the screen');
  expect([textOf('dialog h2'), find('img')]).toEqual([MARKUP, null]);

  const { content } = Object.assign(document.createElement('template'), { innerHTML: code });
  const pasted = [...content.childNodes].map((frame) => [
    frame.nodeName,
    frame.getAttribute('title'),
    new URL(frame.getAttribute('src')).searchParams.get('title'),
  ]);
  expect(pasted).toEqual([['IFRAME', MARKUP, MARKUP]]);
});
