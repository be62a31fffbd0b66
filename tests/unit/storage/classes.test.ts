import { describe, expect, test, vi } from 'vitest';
import {
  addList,
  deleteClass,
  inClass,
  keepApart,
  mergePupil,
  movePupil,
  namesakesIn,
  removePupil,
  renamePupil,
} from '../../../src/features/class/changes';
import { deliver } from '../../../src/features/class/delivery';
import { directoryOf, parseName } from '../../../src/features/class/names';
import { changeClassroom } from '../../../src/storage/classes/database';
import { bringBack } from '../../../src/storage/classes/deleted';
import { createClassroomStore } from '../../../src/storage/classes/store';
import { RETIRED } from '../../../src/storage/keys';
import { changed, listed, runsIn } from '../support/classes';
import { backupNow, backupOf, classroom, fillDatabase, onDevice, restoreText, useDevices } from '../support/device';

useDevices();

const SET = 'puzzles=w101.c102';
const [FIRST_KEY, SECOND_KEY] = ['laststone:teacher:classes', 'laststone:teacher:class'];
const row = (id, name, set = SET) => ({ id, set, name, marks: '00' });
const seatOf = (data, name) => directoryOf(data.classes).named(name)[0];
const change = async (...changes) => {
  const store = createClassroomStore();
  for (const each of changes) await store.run(each);
  return store.state.value.data;
};
const handIn = (run, name) => (data, now) => deliver(data, [{ run, name, set: SET, marks: '00' }], now, 'a').data;

describe('rows of version 1', () => {
  const rows = [
    row('9', 'Ana'),
    row('8', 'Bo'),
    row('7', 'ana'),
    row('6', 'ANA', 'check=a'),
    row('5', ''),
    row('4', ''),
  ];
  const old = {
    [FIRST_KEY]: {
      version: 1,
      classes: [
        { id: 'a', name: '5B', rows },
        { id: 'b', name: '', rows: [rows[0]] },
      ],
    },
  };
  const WHOLE = { a: [' 4', ' 5', 'Ana 9 6', 'Bo 8', 'ana 7'], b: ['Ana 9'] };

  test('become pupils by name, in order, and move once', async () => {
    const keys = onDevice(old);
    expect(runsIn(await classroom())).toEqual(WHOLE);
    expect({ ...keys }).toEqual({ [FIRST_KEY]: RETIRED, [SECOND_KEY]: RETIRED });
    const { classes } = await change(deleteClass('b'), handIn('1', 'Kit'));
    expect(classes.map(({ attempts }) => attempts.map(({ run }) => run).join(''))).toEqual(['9876541']);
  });

  test('stay where they are, and in view, while the database is full', async () => {
    const keys = onDevice(old);
    const mend = fillDatabase();
    expect([runsIn(await change(undefined)), keys[FIRST_KEY]]).toEqual([WHOLE, JSON.stringify(old[FIRST_KEY])]);
    mend();
    expect(runsIn(await classroom())).toEqual(WHOLE);
  });

  test('with one name twice are offered for merging, until the teacher says', async () => {
    onDevice(old);
    const data = await classroom();
    const [[first, second], ...more] = namesakesIn(data.classes[0]);
    expect([first.name, second.name, more]).toEqual(['Ana', 'ana', []]);
    const seat = { classId: 'a', pupilId: second.id };
    for (const each of [keepApart(seat), mergePupil(seat, first.id)])
      expect(namesakesIn(changed(data, each).classes.at(-1))).toEqual([]);
  });

  test('in an old backup do not undo what the teacher has done since, in either order', async () => {
    const backups = [await backupOf(old)];
    const [[first, second]] = namesakesIn((await classroom()).classes[0]);
    const seat = (pupil) => ({ classId: 'a', pupilId: pupil.id });
    const data = await change(mergePupil(seat(second), first.id), renamePupil(seat(first), parseName('Ana Ruiz'), []));
    backups.push(await backupNow());
    for (const order of [backups, [...backups].reverse()]) {
      onDevice();
      for (const backup of order) await restoreText(backup);
      expect(runsIn(await classroom())).toEqual(runsIn(data));
    }
  });
});

describe('version 2', () => {
  const packed = (id, pupils, ...attempts) => ({
    version: 2,
    classes: [{ id, hasList: true, pupils, assignments: [{ set: SET, attempts }] }],
  });
  const pupil = (id, name, time = 1) => ({ id, name, changed: time });

  test('loses no other class to one damaged key, and no result to a damaged pupil', async () => {
    const keys = onDevice({
      [`${SECOND_KEY}/1`]: '{"cut',
      [`${SECOND_KEY}/2`]: packed('2', [{ di: 'p' }], 'AAAAA 00 p z 10', 'junk'),
    });
    expect((await classroom()).classes).toMatchObject([
      { id: '2', pupils: [{ name: '' }], attempts: [{ run: 'AAAAA', received: 35, changed: 36 }] },
    ]);
    expect(keys[`laststone:aside:1:${SECOND_KEY}/1`]).toBe('{"cut');
  });

  test('keeps a pupil whom it moved in one class, when a backup from before is restored', async () => {
    const backup = await backupOf({ [`${SECOND_KEY}/a`]: packed('a', [pupil('p', 'Ana')], 'AAAAA 00 p z') });
    onDevice({
      [`${SECOND_KEY}/a`]: packed('a', []),
      [`${SECOND_KEY}/b`]: packed('b', [pupil('zz', 'Ana', 1295)], 'AAAAA 00 zz z zz'),
    });
    await restoreText(backup);
    expect(runsIn(await classroom())).toEqual({ a: [], b: ['Ana AAAAA'] });
  });
});

test('a device with no classes still tells a tab of an earlier release that it cannot save', async () => {
  const keys = onDevice();
  await classroom();
  expect({ ...keys }).toEqual({ [FIRST_KEY]: RETIRED, [SECOND_KEY]: RETIRED });
});

test('ten tabs that each add a result at once leave ten', async () => {
  onDevice();
  await Promise.all([...'0123456789'].map((run) => change(handIn(run, `Student ${run}`))));
  expect(runsIn(await classroom()).a).toEqual([...'0123456789'].map((run) => `Student ${run} ${run}`));
});

test('a change that fails halfway leaves nothing of itself', async () => {
  onDevice();
  const before = runsIn(await change(handIn('1', 'Ana')));
  const mend = fillDatabase();
  await expect(changeClassroom((data) => inClass('a', () => ({ name: '5B' }))(data, 1))).rejects.toThrow();
  mend();
  expect(runsIn(await classroom())).toEqual(before);
});

describe('a restore', () => {
  async function twoClasses() {
    onDevice();
    return change(() => listed({ a: ['Ana', 'Bo'], b: ['Chi'] }), handIn('1', 'Ana'));
  }

  test.each(['Ana', 'Bo'])('leaves %s in the class that they were moved to, in either order', async (name) => {
    const data = await twoClasses();
    const backups = [await backupNow()];
    const expected = runsIn(await change(movePupil(seatOf(data, name), 'b')));
    backups.push(await backupNow());
    for (const order of [backups, [...backups].reverse()]) {
      onDevice();
      for (const backup of order) await restoreText(backup);
      expect(runsIn(await classroom())).toEqual(expected);
    }
  });

  test('loses only a damaged result, which is set aside', async () => {
    await twoClasses();
    await change(handIn('2', 'Bo'));
    const backup = await backupNow();
    const keys = onDevice();
    await restoreText(backup.replace('"run":"2"', '"run":2'));
    expect(runsIn(await classroom()).a).toEqual(['Ana 1', 'Bo']);
    expect(keys[`laststone:aside:1:${SECOND_KEY}`]).toContain('"run":2');
  });

  test('that either store has no room for changes neither', async () => {
    await backupOf({ 'laststone:learner': '2', 'last-stone:progress': { version: 1, solved: ['c101'] } });
    await change(addList('a', [parseName('Ana')]));
    const backup = await backupNow();
    for (const fill of [() => onDevice({}, { bytes: 0 }), () => [onDevice(), fillDatabase()][0]]) {
      const keys = fill();
      expect([await restoreText(backup), { ...keys }['last-stone:progress']]).toEqual(['noRoom', undefined]);
      expect((await classroom()).classes).toEqual([]);
    }
  });

  test('refuses classes of a later version', async () => {
    await twoClasses();
    const backup = JSON.parse(await backupNow());
    backup.teacher.class.version++;
    expect(await restoreText(JSON.stringify(backup))).toBe('newer');
  });
});

test('what is deleted is in no backup, comes back whole for 30 days, and is then erased', async () => {
  onDevice();
  const data = await change(() => listed({ a: ['Ana', 'Bo'], b: ['Chi'] }), handIn('1', 'Ana'));
  const { deleted } = await change(removePupil(seatOf(data, 'Ana')), deleteClass('a'), deleteClass('b'));
  expect(await backupNow()).not.toMatch(/Ana|Bo|Chi/);

  const now = Date.now();
  const onDay = (day) => vi.spyOn(Date, 'now').mockReturnValue(now + day * 86_400_000);
  onDay(29.9);
  expect(runsIn(await change(...[2, 1, 1].map((place) => bringBack(deleted[place]))))).toEqual({ a: ['Ana 1', 'Bo'] });
  onDay(30.1);
  expect(runsIn(await change(bringBack(deleted[0]))).b).toBeUndefined();
  onDay(0);
  expect((await classroom()).deleted).toEqual([]);
});
