// A game by links. Each friend has a device of their own.
import { beforeEach, expect, test } from 'vitest';
import { formatPosition } from '../../src/engine/core';
import { replayOf } from '../../src/state/game/hand';
import { playActivity } from '../../src/state/game/play';
import { records } from '../../src/storage/registry';
import { firstPit } from '../unit/support/activities';
import { onDevice } from '../unit/support/device';
import { newTab } from '../unit/support/tab';
import { browser } from './support/browser';
import {
  alert,
  all,
  button,
  check,
  click,
  fillStorage,
  find,
  inAnotherTab,
  position,
  press,
  sow,
  spoken,
  textOf,
  visit,
} from './support/reader';

/** Makes the page one friend's device, with all that it has stored. */
function devices(...names) {
  const stores = Object.fromEntries(names.map((name) => [name, {}]));
  let present = names[0];
  return async (name, link) => {
    stores[present] = { ...browser.keys };
    present = name;
    browser.keys = onDevice(stores[name]);
    await visit(link);
  };
}

/** Plays the last lit pit until the turn is over, and returns the link that is sent. */
async function playTurn() {
  while (!button('Send my move')) await click(all('.playable').at(-1).closest('button'));
  await press('Send my move');
  expect(button('Send it again')).toBeDefined();
  return browser.shared;
}

const shown = () => textOf('#table .said > [aria-hidden]');
const INVITATION = '/play/?friend=k7&seat=second&rules=standard&moves=a1';

beforeEach(() => browser.offerShareSheet());

test.each([false, true])('two devices play a whole game (pie rule: %s)', async (hasPie) => {
  const on = devices('host', 'guest');
  await on('host', `/play/?stones=3&pie=${hasPie}`);
  await press('New game');
  await check('A friend far away');
  await press('Start the game');
  const invitation = await playTurn();
  expect(button('Undo')).toBeUndefined();

  await on('guest', invitation);
  expect([shown(), spoken(find('.near.pit'))]).toEqual([
    expect.stringContaining('Hello!'),
    expect.stringMatching(/^B1, your pit/),
  ]);
  await (hasPie ? press('Swap sides') : sow('A1'));
  const answer = await playTurn();

  async function expectRefused(name, link, words) {
    await on(name, '/play/');
    const [before, keys] = [position(), { ...browser.keys }];
    await visit(link);
    expect([alert(), position(), { ...browser.keys }]).toEqual([expect.stringContaining(words), before, keys]);
  }
  await expectRefused('host', invitation, 'the link that you sent');
  await on('host', answer);
  await expectRefused('host', answer, 'opened this link before');
  await on('guest', await playTurn());
  await expectRefused('guest', invitation, 'an older one');
  await expectRefused('guest', invitation.replace(/moves=.*/, 'moves=a2'), 'changes an earlier move');
  await expectRefused('guest', invitation.replace(/&moves=.*/, ''), 'cut short');

  let [mover, other] = ['guest', 'host'];
  for (; !find('.winner'); [mover, other] = [other, mover]) await on(other, await playTurn());
  for (const name of [other, mover]) {
    await on(name, '/play/');
    expect(records.games.read().games).toMatchObject([{ isFinished: true }]);
  }

  await press(/^Look back/);
  await press('Rematch');
  await on(other, await playTurn());
  expect(shown()).toContain('Hello!');
});

test('a move is not sent if the share sheet is closed, and can still be undone', async () => {
  browser.offerShareSheet(() => true);
  await visit(INVITATION);
  await sow('B1');
  await press('Send my move');
  expect([button('Send it again'), records.games.read().games[0].isSent]).toEqual([undefined, undefined]);
  await press('Undo');
  expect(position()).toBe('0.5.5.5.5.4.0-4.4.4.4.4.4.0-b');
});

test('with storage full, a friend’s game is not called saved', async () => {
  fillStorage();
  await visit(INVITATION);
  expect(alert()).toContain('storage is full');
  expect(textOf('#table')).not.toMatch(/saved/i);
});

test('whoever opens their own link in a second browser can say so, and then gets the answer', async () => {
  await visit(INVITATION);
  await press('I sent this link');
  expect(shown()).toContain('Waiting for your friend');
  await visit('/play/?friend=k7&seat=first&rules=standard&moves=a1.b1');
  expect([alert(), spoken(find('.near.pit'))]).toEqual(['', expect.stringMatching(/^A1, your pit/)]);
});

test('and if they did not, their friend’s answer lets them take their own seat', async () => {
  await visit(INVITATION);
  await visit('/play/?friend=k7&seat=first&rules=standard&moves=a1.b1');
  expect(alert()).toContain('for the other player');
  await press('My friend sent this link');
  await sow('A4');
  await press('Send my move');
  expect(browser.shared).toContain('friend=k7&seat=second&rules=standard&moves=a1.b1.a4');
  expect(records.games.read().games).toHaveLength(1);
});

test('the tab that waits keeps up with a link that opens in another', async () => {
  await visit(INVITATION);
  await sow('B1');
  await press('Send my move');
  const other = newTab(() => playActivity(firstPit));
  await inAnotherTab(() => other.visit('/play/?FRIEND=K7&amp;seat=second&moves=a1.b1.a3.'));
  expect([other.state.at, position()]).toEqual([3, formatPosition(replayOf(other.state).position)]);
  expect(records.course.read().place.stop).toBe('far');
});

test('a move’s link can be copied, where the share sheet cannot', async () => {
  await visit(INVITATION);
  await sow('B1');
  await press('Copy link');
  expect([browser.shared, textOf('#toast'), button('Send it again') !== undefined]).toEqual([
    undefined,
    'Copied.',
    true,
  ]);
});
