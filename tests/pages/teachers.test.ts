import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { MARKUP } from '../unit/support/links';
import { alert, check, field, find, position, press, reload, textOf, type, url, visit } from './support/reader';

const CAPTURE = '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a';
const made = () => screen.queryByLabelText('Link')?.value.replace(/^.*?\/\/[^/]+/, '');

test('a link that names a board, a lesson or an exercise opens ready to share it', async () => {
  await visit(`/teachers/?position=${CAPTURE}&rules=vying&moves=a1`);
  expect([made(), position()]).toEqual([
    `/referee/?position=${CAPTURE}&rules=vying&moves=a1`,
    '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b',
  ]);
  await visit('/teachers/?lesson=Capture');
  expect([made(), field('Embed code').value]).toEqual([
    '/learn/capture/',
    expect.stringContaining('/embed/lesson/capture/'),
  ]);
  await visit('/teachers/?exercise=opening-move');
  expect(made()).toBe('/learn/extra-turn/#opening-move');
  await visit('/teachers/?lesson=nothing');
  expect([alert(), made()]).toEqual([expect.stringContaining('“nothing,”'), undefined]);
});

test('nothing is ticked beforehand, and a link holds one kind of work', async () => {
  await visit('/teachers/');
  expect([find(':checked'), made(), alert()]).toEqual([null, undefined, '']);
  await check('capture');
  await check('setup');
  await type('Title (optional)', 'Room 4');
  expect(made()).toBe('/set/?lessons=setup.capture&title=Room+4');
  expect(field('Stop a capture').closest('fieldset').disabled).toBe(true);
  for (const name of ['capture', 'setup', 'Stop a capture']) await check(name);
  expect([made(), field('capture').checked]).toEqual([expect.stringMatching(/puzzles=d1.+Room\+4$/), false]);
  await check('Stop a capture');
  await check('A, for before teaching');
  await check('B, for after teaching');
  expect([made(), field('Stop a capture').checked]).toEqual(['/set/?check=b', false]);
  await check('B, for after teaching');
  await reload();
  expect([url(), made()]).toEqual(['/teachers/', undefined]);
});

test('a set that cannot be made says why, and one that can survives a reload', async () => {
  await visit('/teachers/');
  await check('Find the capture');
  await type('Number of puzzles', '61');
  expect(alert()).toContain('from 1 to 60');
  await type('Number of puzzles', '60');
  expect(alert()).toMatch(/Only \d+ puzzles fit/);
  await type('Number of puzzles', '3');
  await check('Find the capture');
  expect([alert(), made()]).toEqual(['', undefined]);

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
  await visit('/teachers/');
  await check('Find the capture');
  await type('Title (optional)', MARKUP);
  const code = field('Embed code').value;
  await press('Fill the screen');
  expect([textOf('dialog h2'), find('img')]).toEqual([MARKUP, null]);
  await press('Close');

  const { content } = Object.assign(document.createElement('template'), { innerHTML: code });
  const pasted = [...content.childNodes].map((frame) => [
    frame.nodeName,
    frame.getAttribute('title'),
    new URL(frame.getAttribute('src')).searchParams.get('title'),
  ]);
  expect(pasted).toEqual([['IFRAME', MARKUP, MARKUP]]);
});
