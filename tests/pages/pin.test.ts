import { beforeEach, describe, expect, test, vi } from 'vitest';
import { tellTabs } from '../../src/storage/classes/database';
import { sharers } from '../../src/storage/learners';
import { records } from '../../src/storage/registry';
import { blockDatabase } from '../unit/support/device';
import { linkFor } from '../unit/support/links';
import { addClass, totals } from './support/classroom';
import {
  addLearner,
  alert,
  button,
  check,
  chooseBackup,
  erase,
  field,
  find,
  follow,
  link,
  press,
  reload,
  savedBy,
  solve,
  status,
  textOf,
  type,
  visit,
  wait,
} from './support/reader';

const SET = 'puzzles=c102';
const QUESTION = 'Do students use this device?';
const DAY = 86_400_000;
const page = () => textOf('main');
const later = (time) => vi.setSystemTime(Date.now() + time);

async function unlock(pin = '2468') {
  await type('PIN', pin);
  await press('Unlock');
}

async function finishSet() {
  await solve();
  await press('See my card');
}

describe('the question', () => {
  test('comes with the first list, and not again once it is answered', async () => {
    await visit(linkFor(SET, 'Sam', 'AAAAA', '0', 'x'));
    expect(page()).not.toContain(QUESTION);
    await addClass('5A', 'Ana Ruiz');
    await press('No, only me');
    await reload();
    expect([page(), totals()]).toEqual([expect.not.stringContaining(QUESTION), ['Ana Ruiz Not handed in']]);
  });

  test('comes on a device with a pupil’s work, but never from their own card', async () => {
    await visit(`/set/?${SET}`);
    await finishSet();
    await follow('Link for the teacher');
    expect(page()).toContain('Your teacher does not have this yet');
    await press('I am the teacher. Add it here');
    expect(page()).not.toContain(QUESTION);
    await visit('/teachers/class/');
    expect(page()).toContain(QUESTION);
  });
});

test('a card says who made it and which try it is, and its name starts empty', async () => {
  const signature = () => Object.fromEntries(new URLSearchParams(link('Link for the teacher').hash.slice(1)));
  await visit('/learners/');
  await addLearner('');
  await visit(`/set/?${SET}`);
  await press(sharers()[0].picture);
  await finishSet();
  expect([field('Your name').value, signature().name]).toEqual(['', sharers()[0].picture]);
  await type('Your name', 'Dev');
  const first = signature();
  expect(Object.keys(first).slice(-3)).toEqual(['by', 'try', 'code']);

  await press('Do it again');
  await finishSet();
  expect(signature()).toEqual({ ...first, try: '2', code: expect.not.stringContaining(first.code) });
  await press('Start fresh');
  await press('Clear and start');
  await finishSet();
  expect(signature()).toMatchObject({ by: first.by, try: '3' });
  await press(/^Open try 1/);
  expect(signature()).toEqual(first);

  await press('Next student');
  await addLearner('Kit');
  await finishSet();
  expect(signature()).toMatchObject({ name: 'Kit', by: expect.not.stringContaining(first.by), try: '1' });
});

test('a reader on their own asks the browser to keep their work, once', async () => {
  navigator.storage = { persist: vi.fn(async () => true) };
  await visit('/practice/');
  expect(navigator.storage.persist).not.toHaveBeenCalled();
  await solve();
  expect(navigator.storage.persist).toHaveBeenCalledOnce();
});

describe('with a PIN', () => {
  beforeEach(async () => {
    await visit('/teachers/class/');
    await addClass('5A', 'Ana Ruiz\nSam Lee');
    await press('Yes, set a PIN');
    await type('PIN', '12');
    await press('Save');
    expect(alert()).toBe('A PIN has 4 to 8 digits.');
    await type('PIN', '24 68');
    await press('Save');
  });

  test.each([
    ['a reload', reload],
    ['Lock now', () => press('Lock now')],
    ['Lock now in another tab', () => (tellTabs('locked'), wait())],
    ['leaving', () => (dispatchEvent(new Event('pagehide')), wait())],
    ['ten idle minutes', () => (later(11 * 60_000), wait(5000))],
    ['erasing the progress', () => erase().then(reload)],
  ])('the class is out of sight after %s', async (_, leave) => {
    expect(totals()).toHaveLength(2);
    await leave();
    expect(page()).not.toMatch(/Ana|5A|Delete/);
    await unlock('1111');
    expect([alert(), totals()]).toEqual(['That is not the PIN.', []]);
    await unlock();
    expect(totals()).toHaveLength(2);
  });

  test('a locked page saves a result, and shows only what its link held', async () => {
    await visit(linkFor(SET, 'Sam', 'AAAAA', '0', 'x'));
    expect([status(), textOf('tr'), page()]).toEqual([
      expect.stringContaining('is saved'),
      expect.stringMatching(/^Sam.*1\/1$/),
      expect.not.stringMatching(/Ana|Lee|5A/),
    ]);
    await reload();
    await unlock();
    expect(totals()).toEqual(['Ana Ruiz Not handed in', 'Sam Lee 1/1']);
  });

  test('a forgotten one lifts after seven days, unless the right one is entered first', async () => {
    await reload();
    await press('I forgot the PIN');
    later(6 * DAY);
    await reload();
    await unlock();
    later(2 * DAY);
    await reload();
    await press('I forgot the PIN');
    expect(status()).toContain('will lift on May 16, 2027');
    later(7 * DAY - 60_000);
    await reload();
    expect(totals()).toEqual([]);
    later(60_000);
    await reload();
    expect([totals().length, page()]).toEqual([2, expect.stringContaining(QUESTION)]);
  });

  test('a backup has the classes only with it, and says so otherwise', async () => {
    await visit('/learners/');
    await press('Save a backup');
    const without = await savedBy('Save without the classes');
    expect([without, status()]).toEqual([
      expect.not.stringContaining('Ana'),
      expect.stringContaining('does not hold the classes'),
    ]);
    await chooseBackup(without);
    expect(textOf('#restore')).toContain('saved without the classes');
    await press('Cancel');

    await press('Save a backup');
    await type('PIN', '2468');
    const whole = await savedBy('Unlock');
    expect([whole, whole]).toEqual([expect.stringContaining('Ana Ruiz'), expect.not.stringMatching(/"pin"/)]);

    await visit('/teachers/class/');
    await unlock();
    await press('Ana Ruiz');
    await press('Remove student');
    await visit('/learners/');
    await chooseBackup(whole);
    expect(page()).not.toContain('Ana');
    await unlock();
    expect(textOf('#restore')).toContain('It brings back Ana Ruiz.');
  });

  test('a learner is removed only with it', async () => {
    await visit('/learners/');
    await addLearner('Kit');
    await press('Remove');
    expect(button('Remove')).toBeUndefined();
    await unlock();
    await press('Remove');
    expect(sharers().map(({ name }) => name)).not.toContain('Kit');
  });
});

describe('a learner who is removed', () => {
  beforeEach(async () => {
    await visit('/learners/');
    await addLearner('Kit');
    records.progress.update(() => ({ solved: ['c101'] }));
  });

  test('is in no backup, and comes back with their work', async () => {
    await press('Remove');
    await press('Remove');
    await reload();
    expect([sharers(), await savedBy('Save a backup')]).toEqual([[], expect.not.stringContaining('Kit')]);
    await press('Bring back');
    expect([sharers()[0].name, records.progress.read().solved, find('.deleted')]).toEqual(['Kit', ['c101'], null]);
  });

  test('stays if no copy can be kept, unless they are erased at once', async () => {
    const mend = blockDatabase();
    await press('Remove');
    await press('Remove');
    expect([alert(), sharers().length]).toEqual([expect.stringContaining('Nobody was removed'), 1]);
    mend();
    await press('Remove');
    await check('Erase at once');
    await press('Remove');
    expect([sharers(), find('.deleted')]).toEqual([[], null]);
  });
});
