// A merge keeps the better of two results, damage costs only the damaged entry, and a backup holds everything.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { sharers } from '../../src/storage/learners';
import { records } from '../../src/storage/registry';
import { migrateEveryone } from '../../src/storage/room';
import { formatStored } from '../../src/storage/webStorage';
import { onDevice } from '../unit/support/device';
import { browser } from './support/browser';
import { totals } from './support/classroom';
import {
  addLearner,
  alert,
  all,
  blockStorage,
  check,
  chooseBackup,
  erase,
  field,
  fillStorage,
  find,
  openMore,
  press,
  restore,
  result,
  savedBy,
  select,
  solve,
  sow,
  status,
  store,
  stored,
  textOf,
  visit,
} from './support/reader';

const SET = 'puzzles=c102.c103';
const row = (marks, more) => ({ id: 'K7M2X', set: SET, name: 'Red', marks, ...more });
const classWith = (...rows) => ({ version: 1, classes: [{ id: '7', name: 'Room 4', rows }] });
const run = (more) => ({
  id: 'K7M2X',
  set: SET,
  at: 2,
  solved: [],
  helped: [],
  isFinished: true,
  name: 'Red',
  ...more,
});
const setsWith = (...runs) => ({ version: 2, runs });

/** As format version 2 wrote it. */
const oldBackup = ({ id = '1', records: shelf, teacher = {} }) =>
  JSON.stringify({
    format: 'last-stone-backup',
    version: 1,
    isShared: false,
    learners: [{ id, name: '', picture: '🐢', records: shelf }],
    device: {},
    teacher,
  });

async function openOwnRun() {
  await visit(`/set/?${SET}`);
  await press('Yes, go on');
}

async function solveStep(id) {
  await visit(`/learn/capture/#${id}`);
  await solve();
}

async function resultsOf(name) {
  await visit('/learners/');
  await press(name);
  const results = [];
  for (const id of ['capture-puzzle', 'round-the-board'])
    results.push((await visit(`/learn/capture/#${id}`), result()));
  return results;
}

test('each of two learners has their own progress', async () => {
  navigator.storage = { persist: vi.fn() };
  await solveStep('capture-puzzle');
  await visit('/learners/');
  await addLearner('Green');
  expect(navigator.storage.persist).toHaveBeenCalled();
  await solveStep('round-the-board');
  expect([await resultsOf('Green'), await resultsOf('🐢')]).toEqual([
    ['open', 'solved'],
    ['solved', 'open'],
  ]);
});

test('a backup restores in a clean browser, and merges with what was done since', async () => {
  await visit('/learners/');
  await addLearner('Green');
  await solveStep('capture-puzzle');
  await visit('/learners/');
  const backup = await savedBy('Save a backup');

  browser.keys = onDevice();
  await restore(backup);
  await solveStep('round-the-board');
  await visit('/learners/');
  await addLearner('Blue');
  await restore(backup);
  expect(sharers().map(({ name }) => name)).toEqual(['Green', 'Blue']);
  expect(await resultsOf('Green')).toEqual(['solved', 'solved']);
});

test('a bad file is refused with its cause, and changes nothing', async () => {
  await visit('/learners/');
  await addLearner('Green');
  const backup = await savedBy('Save a backup');
  const changed = (change) => JSON.stringify({ ...JSON.parse(backup), ...change });
  const crowd = Array.from({ length: 40 }, (_, id) => ({ id: String(id), name: '', picture: '🐢', records: {} }));
  const before = { ...browser.keys };
  for (const [text, cause] of [
    ['name,score', 'not a Last Stone backup'],
    [backup.slice(0, -9), 'cut short'],
    [backup.padEnd(50_000_001), 'over 50 MB'],
    [changed({ learners: [{ id: 1 }] }), 'damaged'],
    [changed({ version: 99 }), 'newer version'],
    [changed({ learners: crowd }), 'more than 40 learners'],
  ]) {
    await chooseBackup(text);
    if (cause.includes('40')) await press('Restore');
    expect([alert(), { ...browser.keys }]).toEqual([expect.stringContaining(cause), before]);
  }
});

test.each(['earlier', 'later'])(
  'of two backups of one run, the better result stays when the %s comes first',
  async (order) => {
    const [earlier, later] = [
      ['03', ['c102']],
      ['00', ['c102', 'c103']],
    ].map(([marks, solved]) =>
      oldBackup({ teacher: { classes: classWith(row(marks)) }, records: { sets: setsWith(run({ solved })) } }),
    );
    for (const backup of order === 'earlier' ? [earlier, later] : [later, earlier]) await restore(backup);
    await visit('/teachers/class/');
    expect(totals()).toEqual(['Red 2/2']);
    await openOwnRun();
    expect(textOf('.result-card')).toContain('You solved 2 of 2');
  },
);

test('a restored finished run comes before a begun one, and Start fresh clears only the open one', async () => {
  const begun = run({ id: 'AAAAA', at: 1, solved: ['c102'], isFinished: false });
  store({ 'laststone:learner': 1, 'laststone:learner:sets': setsWith(begun) });
  await restore(oldBackup({ records: { sets: setsWith(run({ solved: ['c102', 'c103'] })) } }));
  await openOwnRun();
  expect(textOf('.result-card')).toContain('You solved 2 of 2');

  await press('Start fresh');
  await press('Clear and start');
  expect(textOf('.set-place p')).toBe('Puzzle 1 of 2');
  await openMore();
  await press('Open try 1, with 1 solved');
  await solve('c103');
  await press('See my card');
  expect([textOf('.result-card'), records.runs.read().runs.length]).toEqual([
    expect.stringContaining('You solved 2 of 2'),
    1,
  ]);
});

test('a restore raises neither what an exercise can still earn nor a missed puzzle’s wait', async () => {
  const limited = (grade) => ({ version: 1, best: [], limits: [{ id: 'capture-puzzle', grade }] });
  const waiting = (turns) => ({ version: 1, solved: [], missed: [{ id: 'c102', wait: turns }] });
  store({ 'laststone:learner': 1, 'laststone:learner:grades': limited(1), 'last-stone:practice': waiting(0) });
  await restore(oldBackup({ records: { grades: limited(2), practice: waiting(3) } }));
  expect([stored('laststone:learner:grades'), stored('last-stone:practice')]).toMatchObject([limited(1), waiting(0)]);
});

test('one bad row of 30 costs only itself, and its copy outlasts an erase and is in a backup', async () => {
  const good = Array.from({ length: 29 }, (_, id) => row('00', { id: String(id) }));
  store({ 'laststone:teacher:classes': classWith(...good, row(null, { name: 'Blue' })) });
  await visit('/teachers/class/');
  expect(totals()).toHaveLength(29);
  await erase();
  await visit('/learners/');
  expect(await savedBy('Save a backup')).toContain('Blue');
});

test.each([
  ['cut short', '{"version":1,"learners":[{"id":"1","na'],
  ['a bad entry', '{"version":1,"learners":[{"id":null},{"id":"2","name":"Blue","picture":7}]}'],
])('a roster with %s loses no learner’s work', async (_, damaged) => {
  store({
    'laststone:playing': 2,
    'laststone:device:learners': damaged,
    'laststone:learner/1:progress': { version: 1, solved: ['capture-puzzle'] },
    'laststone:learner/2:progress': { version: 1, solved: ['opening-move'] },
  });
  await visit('/learners/');
  expect(all('.learner-list button')).toHaveLength(3);
  const { learners } = JSON.parse(await savedBy('Save a backup'));
  expect(learners.flatMap((learner) => learner.records.progress.solved).sort()).toEqual([
    'capture-puzzle',
    'opening-move',
  ]);
});

test('a restore leaves a record of a newer version as it is, and says why', async () => {
  const newer = { version: 2, best: [], limits: [] };
  store({ 'laststone:learner': 1, 'laststone:learner:grades': newer });
  await visit('/learners/');
  await chooseBackup(oldBackup({ records: { grades: { ...newer, version: 1 } } }));
  await press('Restore');
  expect([alert(), stored('laststone:learner:grades')]).toEqual([
    expect.stringContaining('A newer version of Last Stone has saved work here'),
    newer,
  ]);
});

describe('another child’s backup', () => {
  const mine = { version: 1, solved: ['opening-move'] };

  beforeEach(async () => {
    store({ 'laststone:learner': 1, 'last-stone:progress': mine });
    await visit('/learners/');
    await chooseBackup(
      oldBackup({ id: '2', records: { progress: { version: 1, solved: ['capture-puzzle'] }, sets: setsWith(run()) } }),
    );
  });

  test('shows whose work it holds and where it will go, and Cancel changes nothing', async () => {
    const where = field('Where it goes');
    expect(textOf('dialog')).toContain('Red1 exercise · 1 assignment');
    expect(where.options[where.selectedIndex].textContent).toBe('Becomes a new learner');
    await press('Cancel');
    expect(stored('last-stone:progress')).toEqual(mine);
  });

  test('becomes a learner of its own', async () => {
    await press('Restore');
    expect([status(), all('.learner-list button').length]).toEqual(['The backup is restored to this device: Red.', 3]);
    expect(stored('laststone:learner/1:progress')).toEqual(mine);
  });

  test('joins the progress here only when told to', async () => {
    await select('Where it goes', 'Joins the progress here');
    await press('Restore');
    expect(stored('last-stone:progress').solved).toEqual(['opening-move', 'capture-puzzle']);
  });
});

describe('with storage full', () => {
  test('a solve is in a backup, and is saved once there is room', async () => {
    const played = Array.from({ length: 30 }, (_, at) => ({
      link: `stones=${3 + (at % 6)}&moves=a${1 + Math.floor(at / 6)}`,
      values: '1=4,'.repeat(9),
    }));
    store({ 'laststone:learner:reviews': { version: 1, reviews: played } });
    migrateEveryone();
    await visit('/learn/capture/#capture-puzzle');
    fillStorage();
    await solve();
    expect(textOf('#storage-alerts')).toContain('storage is full');
    expect(await savedBy('Save a backup', find('#storage-alerts'))).toContain('capture-puzzle');

    await press('Make room');
    await check(/^30 game reviews/);
    await press('Delete');
    expect(alert()).toBe('');
    expect(browser.keys['last-stone:progress']).toContain('capture-puzzle');
  });

  test('the question of who is playing stays open, and says why', async () => {
    const learners = [
      { id: '1', name: 'Red', picture: '🐢' },
      { id: '22222', name: 'Blue', picture: '🐰' },
    ];
    store({
      'laststone:learner': 1,
      'laststone:playing': 1,
      'laststone:device:learners': formatStored({ version: 1, learners }),
    });
    await visit(`/set/?${SET}`);
    fillStorage();
    await press('Blue');
    expect(textOf('#who [role=alert]')).toContain('The learner was not changed');
  });
});

test.each([
  ['blocked', blockStorage, 'cannot save your work'],
  ['full', fillStorage, 'storage is full'],
])('with storage %s, the site says so once it has something to save', async (_, breakIt, words) => {
  breakIt();
  await visit('/learn/capture/#capture-puzzle');
  expect(alert()).toBe('');
  await sow('A1');
  expect([result(), alert()]).toEqual(['solved', expect.stringContaining(words)]);
  await press('Close');
  expect(alert()).toBe('');

  await visit('/how-to-play/?rules=vying');
  await press('Make these my rules');
  expect(status()).toContain('could not be saved');
});
