import { fireEvent } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { records } from '../../src/storage/registry';
import { browser } from './support/browser';
import {
  alert,
  all,
  button,
  click,
  field,
  find,
  follow,
  goBack,
  link,
  openMore,
  pause,
  position,
  press,
  sow,
  status,
  textOf,
  url,
  visit,
  wait,
} from './support/reader';

const FACING_NOTHING = '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a';
const values = () => all('.label b').map(({ dataset }) => dataset.text);
const toTab = (name) => click(all('.segments label').find(({ textContent }) => textContent === name).firstChild);
async function read(text) {
  fireEvent.input(find('#pasted'), { target: { value: text } });
  await press('Show this board');
}

test('a ruling shows no values, and names another rule only where it differs', async () => {
  await visit(`/referee/?position=${FACING_NOTHING}`);
  await sow('A5');
  expect([values(), find('.other-results')?.textContent]).toEqual([[], expect.not.stringContaining('Empty captures')]);
  await visit(`/referee/?position=${FACING_NOTHING}&moves=a1`);
  await press('Play it this way');
  expect(position()).toBe('0.0.0.0.2.0.21-3.0.0.0.0.2.20-b');
  await goBack();
  await toTab('Best turn');
  expect([position(), values().length]).toEqual(['0.1.0.0.2.0.20-3.0.0.0.0.2.20-b', 2]);
});

test('“I played it” waits until the stones are still and the taps are shown', async () => {
  await visit('/best-turn/?moves=a1&side=a');
  expect(status()).toContain('Their move');
  browser.workers = 'held';
  await sow('B1');
  await press('I played it');
  expect([button('I played it').getAttribute('aria-disabled'), records.games.read().games]).toEqual(['true', []]);
});

test('a followed game is among the reader’s games, and is never the one that Play opens', async () => {
  await visit('/best-turn/');
  await press('I played it');
  await visit('/play/');
  expect([position(), textOf('.other-games')]).toEqual([
    '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a',
    expect.stringContaining('Followed on the analysis board'),
  ]);
});

test('a paste changes nothing until its Yes, and can be cancelled, corrected or edited', async () => {
  const text = '3 2 4 0 1 5\n2 0 7 1 6 3\ngame 2 of 3\n9 5';
  await visit('/analysis/?moves=a3');
  await read(text);
  await press('Cancel');
  expect([find('[data-confirm]'), url(), find('#pasted').value]).toEqual([
    null,
    expect.stringContaining('moves=a3'),
    text,
  ]);
  await press('Show this board');
  await click(field('game 2 of 3'));
  await press('Swap stores');
  await press('Edit');
  await press('1');
  await press('Done');
  expect(position()).toBe('1.0.7.1.6.3.9-5.1.0.4.2.3.5-a');
  await goBack();
  expect(url()).toContain('moves=a3');
});

test('a board past the limit is shown with its cause, and cannot be opened', async () => {
  await visit('/analysis/');
  await read('99 4 4 4 4 4 0\n9 4 4 4 4 4 0');
  await press('Yes');
  expect([alert(), find('[data-confirm]')]).toEqual([expect.stringContaining('144'), expect.anything()]);
});

test('a game’s end leads through its moments and back', async () => {
  await visit('/play/?position=0.0.1.0.0.4.18-1.2.4.0.0.1.18-a&opponent=friend');
  for (const label of ['A6', 'B1', 'A3']) await sow(label);
  await pause();
  await follow('See the review');
  await pause();
  expect(status()).toMatch(/Move 1: Player 1. A3 leads to a capture of 5 this turn, and A6 to none/);
  expect([find('.target').closest('button').dataset.cell, find('.played').closest('button').dataset.cell]).toEqual([
    '2',
    '5',
  ]);
  await press('Better');
  expect([all('.variation').length, status()]).toEqual([1, expect.stringContaining('A3 leads')]);
  while (button('Next')) await press('Next');
  await follow('Done');
  expect(textOf('#table')).toContain('See the review');
});

test('a game that was stopped before the reader moved has a review that says so', async () => {
  await visit('/analysis/?position=1.2.0.2.3.1.24-2.1.3.0.1.2.6-a&rules=avalanche&moves=a6&stopped=true&side=b');
  await wait(1000);
  expect([status(), find('.balance')]).toEqual([expect.stringContaining('no move to praise'), expect.anything()]);
});

test.each([
  ['a counted game', '/play/?opponent=rung-2', false],
  ['a game with a friend', '/play/?opponent=friend&moves=a3', false],
  ['a set', '/set/?puzzles=c102.c103', false],
  ['a practice game', '/play/?opponent=rung-2&moves=a3', true],
  ['a lesson’s exercise', '/learn/capture/#capture-puzzle', true],
])('whether %s leads to the analysis board', async (_, address, leads) => {
  await visit(address);
  await openMore();
  expect(link('Open in the analysis board') !== undefined).toBe(leads);
});
