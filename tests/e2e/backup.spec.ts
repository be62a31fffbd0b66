// A merge keeps the better of two results, damage costs only the damaged entry, and a backup holds everything.
import { formatCode } from '../../src/components/assignments/code';
import { chooseBackup, restore, savedBy, solve } from './support/classroom';
import { fillStorage, store } from './support/faults';
import { PHONE, button, expect, expectAccessible, expectPosition, more, pit, ready, test } from './support/fixtures';
import { START, openPlay } from './support/play';

const SET = 'puzzles=c102.c103';
const CLASSES = 'laststone:teacher:classes';
const stored = (page, key) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);
const rows = (page) => page.locator('tbody tr');

const row = (marks, more) => ({ id: 'K7M2X', set: SET, name: 'Red', marks, ...more });
const classWith = (...all) => ({ version: 1, classes: [{ id: '7', name: 'Room 4', rows: all }] });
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
const runsOf = (...runs) => ({ version: 2, runs });

/** As format version 2 wrote it. */
const backupOf = ({ id = '1', records, teacher = {} }) =>
  JSON.stringify({
    format: 'last-stone-backup',
    version: 1,
    isShared: false,
    learners: records ? [{ id, name: '', picture: '🐢', records }] : [],
    device: {},
    teacher,
  });

async function restoreAll(page, ...backups) {
  await page.goto('/learners/');
  for (const backup of backups) await restore(page, backupOf(backup));
}

async function openRun(page) {
  await page.goto(`/set/?${SET}`);
  await button(page, 'Yes, go on').click();
}

for (const order of ['earlier', 'later']) {
  test(`of two backups of one run, the better result stays when the ${order} comes first`, async ({ page }) => {
    const earlier = {
      teacher: { classes: classWith(row('03')) },
      records: { sets: runsOf(run({ solved: ['c102'] })) },
    };
    const later = {
      teacher: { classes: classWith(row('00')) },
      records: { sets: runsOf(run({ solved: ['c102', 'c103'] })) },
    };
    await restoreAll(page, ...(order === 'earlier' ? [earlier, later] : [later, earlier]));
    await page.goto('/teachers/class/');
    await expect(rows(page)).toHaveText([/^Red2\/2/]);
    await openRun(page);
    await expect(page.locator('.result-card')).toContainText('You solved 2 of 2');
  });
}

test('a restored finished run comes before a begun one, and Start fresh clears only the open one', async ({ page }) => {
  const begun = run({ id: 'AAAAA', at: 1, solved: ['c102'], isFinished: false });
  await store(page, { 'laststone:learner': 1, 'laststone:learner:sets': runsOf(begun) });
  await restoreAll(page, { records: { sets: runsOf(run({ solved: ['c102', 'c103'] })) } });
  await openRun(page);
  await expect(page.locator('.result-card')).toContainText('You solved 2 of 2');

  await button(page, 'Start fresh').click();
  await button(page, 'Clear and start').click();
  await expect(page.getByText('Puzzle 1 of 2')).toBeVisible();
  await button(await more(page), 'Open the other run, with 1 solved').click();
  await solve(page, 'c103');
  await button(page, 'See my card').click();
  await expect(page.locator('.result-card')).toContainText('You solved 2 of 2');
});

test('a restore raises neither what an exercise can still earn nor a missed puzzle’s wait', async ({ page }) => {
  const grades = (grade) => ({ version: 1, best: [], limits: [{ id: 'capture-puzzle', grade }] });
  const practice = (wait) => ({ version: 1, solved: [], missed: [{ id: 'c102', wait }] });
  await store(page, {
    'laststone:learner': 1,
    'laststone:learner:grades': grades(1),
    'last-stone:practice': practice(0),
  });
  await restoreAll(page, { records: { grades: grades(2), practice: practice(3) } });
  await expect.poll(() => stored(page, 'laststone:learner:grades')).toEqual(grades(1));
  await expect.poll(() => stored(page, 'last-stone:practice')).toEqual(practice(0));
});

test('one bad row of 30 costs only itself, and its copy outlasts an erase and is in a backup', async ({ page }) => {
  const good = Array.from({ length: 29 }, (_, id) => row('00', { id: String(id) }));
  await store(page, { [CLASSES]: classWith(...good, row(null, { name: 'Blue' })) });
  await page.goto('/teachers/class/');
  await expect(page.getByRole('alert')).toContainText('The rest is safe');
  await expect.soft(rows(page)).toHaveCount(29);

  await page.locator('.site-footer button:visible').last().click();
  await button(page, 'Clear everything').click();
  await page.goto('/learners/');
  const backup = await savedBy(page, 'Save a backup');
  expect(backup).toContain('Blue');
});

for (const [damage, roster] of [
  ['cut short', '{"version":1,"learners":[{"id":"1","na'],
  ['a bad entry', '{"version":1,"learners":[{"id":null},{"id":"2","name":"Blue","picture":7}]}'],
]) {
  test(`a roster with ${damage} loses no learner’s work`, async ({ page }) => {
    await store(page, {
      'laststone:playing': 2,
      'laststone:learner/1:progress': { version: 1, solved: ['capture-puzzle'] },
      'laststone:learner/2:progress': { version: 1, solved: ['opening-move'] },
    });
    await page.evaluate((text) => localStorage.setItem('laststone:device:learners', text), roster);
    await page.goto('/learners/');
    await expect(page.locator('.learner-list button')).toHaveCount(3);
    const { learners } = JSON.parse(await savedBy(page, 'Save a backup'));
    expect(learners.flatMap(({ records }) => records.progress.solved).sort()).toEqual([
      'capture-puzzle',
      'opening-move',
    ]);
  });
}

test('a restore leaves a record of a newer version as it is, and says why', async ({ page }) => {
  const newer = { version: 2, best: [], limits: [] };
  await store(page, { 'laststone:learner': 1, 'laststone:learner:grades': newer });
  await page.goto('/learners/');
  await chooseBackup(page, backupOf({ records: { grades: { ...newer, version: 1 } } }));
  await button(page, 'Restore').click();
  await expect(page.getByRole('alert')).toContainText('A newer version of Last Stone has saved work here');
  await expect.poll(() => stored(page, 'laststone:learner:grades')).toEqual(newer);
});

test.describe('another child’s backup', () => {
  test.use({ viewport: PHONE });
  const mine = { version: 1, solved: ['opening-move'] };
  const theirs = { id: '2', records: { progress: { version: 1, solved: ['capture-puzzle'] }, sets: runsOf(run()) } };

  test.beforeEach(async ({ page }) => {
    await store(page, { 'laststone:learner': 1, 'last-stone:progress': mine });
    await page.goto('/learners/');
    await chooseBackup(page, backupOf(theirs));
  });

  test('shows whose work it holds and where it will go, and Cancel changes nothing', async ({ page }) => {
    await expect(page.getByRole('dialog')).toContainText('Red1 exercise · 1 assignment');
    await expect(page.getByLabel('Where it goes').locator(':checked')).toHaveText('Becomes a new learner');
    await expectAccessible(page, '#restore');
    await button(page, 'Cancel').click();
    await expect.poll(() => stored(page, 'last-stone:progress')).toEqual(mine);
  });

  test('becomes a learner of its own', async ({ page }) => {
    await button(page, 'Restore').click();
    await expect(page.getByRole('status')).toHaveText('The backup is restored to this device: Red.');
    await expect(page.locator('.learner-list button')).toHaveCount(3);
    await expect.poll(() => stored(page, 'laststone:learner/1:progress')).toEqual(mine);
  });

  test('joins the progress here only when told to', async ({ page }) => {
    await page.getByLabel('Where it goes').selectOption('Joins the progress here');
    await button(page, 'Restore').click();
    await expect
      .poll(() => stored(page, 'last-stone:progress'))
      .toMatchObject({ solved: ['opening-move', 'capture-puzzle'] });
  });
});

test('with storage full, a typed code is not called added, is in a backup, and is saved once there is room', async ({
  page,
}) => {
  const reviews = Array.from({ length: 30 }, () => ({ link: 'moves=a3', values: '1=4,'.repeat(9) }));
  await store(page, { 'laststone:learner:reviews': { version: 1, reviews } });
  await page.goto(`/teachers/class/?${SET}`);
  await ready(page.locator('.collector'));
  await fillStorage(page);
  await button(page, 'Type a code').click();
  await page.getByLabel('Student').fill('Green');
  await page
    .getByLabel('Code')
    .fill(formatCode({ kind: 'puzzles', ids: ['c102', 'c103'], title: '' }, { run: 'K7M2X', marks: '00' }));
  await button(page, 'Add').click();
  await expect(page.locator('.class-page [role=alert]')).toContainText('Not saved');
  await expect(page.locator('.added')).toBeEmpty();
  await expect(page.locator('.page-notices')).toContainText('storage is full');
  const backup = await savedBy(page, 'Save a backup', page.locator('#storage-alerts'));
  expect(backup).toContain('Green');

  await button(page, 'Make room').click();
  await page.getByLabel(/^30 game reviews/).check();
  await expectAccessible(page, '.page-notices');
  await button(page, 'Delete').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(rows(page)).toHaveText([/^Green2\/2/]);
});

test('what a tab of the first release saves after this one has moved its data is read', async ({ page }) => {
  const game = (moves) => ({
    link: `position=${START}&rules=standard&moves=${moves}&opponent=friend&seat=first`,
    at: 1,
    isAside: false,
  });
  const first = { set: SET, at: 0, solved: [], helped: [], name: '' };
  await store(page, {
    'last-stone:games': { version: 1, games: [game('a3')] },
    'last-stone:sets': { version: 1, runs: [first] },
  });
  await openPlay(page);
  await pit(page, 'A1').click();
  await openRun(page);
  await button(page, 'Skip').click();

  await store(page, {
    'last-stone:games': { version: 1, games: [game('a2'), game('a3')] },
    'last-stone:sets': { version: 1, runs: [{ ...first, at: 2, solved: ['c102', 'c103'] }] },
  });
  await openPlay(page);
  await expectPosition(page, '0.5.1.6.6.5.1-4.4.4.4.4.4.0-b');
  await expect.soft(page.locator('.other-games li')).toHaveCount(1);
  await openRun(page);
  await expect(page.locator('.result-card')).toContainText('You solved 2 of 2');
});

test('in the footer, adding a learner erases nobody, and what erases says so', async ({ page }) => {
  await store(page, { 'last-stone:progress': { version: 1, solved: ['capture-puzzle'] } });
  await page.goto('/');
  await expect(page.locator('.site-footer button:visible')).toHaveText(['Erase my progress']);
  await page.getByRole('link', { name: 'Add a learner', exact: true }).click();
  await expect(button(page, 'Add a learner')).toBeVisible();
  await expect.poll(() => stored(page, 'last-stone:progress')).toMatchObject({ solved: ['capture-puzzle'] });
});

test('with no room to change the learner, the question stays open and says why', async ({ page }) => {
  const learners = [
    { id: '1', name: 'Red', picture: '🐢' },
    { id: '22222', name: 'Blue', picture: '🐰' },
  ];
  await store(page, {
    'laststone:learner': 1,
    'laststone:playing': 1,
    'laststone:device:learners': { version: 1, learners },
  });
  await page.goto(`/set/?${SET}`);
  await expect(page.locator('#who')).toBeVisible();
  await fillStorage(page);
  await button(page, 'Blue').click();
  await expect(page.locator('#who').getByRole('alert')).toContainText('The learner was not changed');
});
