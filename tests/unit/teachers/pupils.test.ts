import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import {
  addList,
  keepApart,
  mergePupil,
  movePupil,
  namesakesIn,
  renamePupil,
} from '../../../src/features/class/changes';
import { csvOf } from '../../../src/features/class/csv';
import { deliver, propose } from '../../../src/features/class/delivery';
import { directoryOf, namedIn, parseName } from '../../../src/features/class/names';
import { reportOn } from '../../../src/features/class/report';
import { wordsFor } from '../../../src/i18n';
import { writeBackup } from '../../../src/storage/backup';
import { records } from '../../../src/storage/registry';
import { NO_CLASSES, changed, listed, runsIn, tick } from '../support/classes';
import { onDevice, restoreText, safariBytes, useDevices } from '../support/device';

useDevices();

const t = wordsFor('en');
const SET = 'puzzles=w101.c102';

/** Each arrival is a run, a name, and perhaps marks and an assignment. */
function after(start, ...arrivals) {
  const outcomes = [];
  let data = start;
  for (const [run, name, marks = '00', set = SET] of arrivals) {
    const found = { run, name, marks, sets: [set], seats: directoryOf(data.classes).find(name) };
    const done = deliver(data, [propose(data, found, 'a')], tick());
    outcomes.push(done.receipts[0].outcome);
    data = done.data;
  }
  return { data, outcomes };
}
const seatOf = (data, name) => directoryOf(data.classes).find(name)[0];
const reportFor = ({ classes: [one] }, set = SET) => reportOn(set, namedIn(t, one), one.attempts);

describe('a result', () => {
  test('makes a pupil where there is no list, and a second run of that name is a retake', () => {
    const { data, outcomes } = after(
      NO_CLASSES,
      ['1', 'Zoë', '30'],
      ['1', 'Zoë', '20'],
      ['1', 'Zoë', '30'],
      ['2', ' ZOE '],
      ['3', 'Zoë B'],
    );
    expect(outcomes).toEqual(['added', 'updated', 'repeat', 'retake', 'added']);
    expect(runsIn(data)).toEqual({ a: ['Zoë 1 2', 'Zoë B 3'] });
    expect(data.classes[0].attempts.map(({ marks }) => marks)).toEqual(['20', '00', '00']);
    const apart = deliver(data, [{ run: '2', set: SET, marks: '00', name: 'Zoë', who: { classId: 'a' } }], tick()).data;
    expect(runsIn(apart)).toEqual({ a: ['Zoë 1', 'Zoë 2', 'Zoë B 3'] });
    expect(after(apart, ['4', 'Zoë']).outcomes).toEqual(['waiting']);
  });

  test('goes where its pupil is, and waits if its name fits nobody or two', () => {
    const lists = listed({ a: ['Ana Ruiz', 'Ana Torres', 'Bo Li'], b: ['Chi Tran', 'Bo Diaz'] });
    const { data } = after(
      lists,
      ['1', 'chi'],
      ['2', 'Ana'],
      ['3', 'Ana T.'],
      ['4', 'Bo'],
      ['5', 'Zed'],
      ['6', 'Ana Lopez'],
      ['7', ''],
      ['2', 'Ana'],
    );
    expect(runsIn(data)).toEqual({ a: ['Ana Ruiz', 'Ana Torres 3', 'Bo Li'], b: ['Bo Diaz', 'Chi Tran 1'] });
    expect(data.waiting.map(({ run }) => run)).toEqual(['2', '4', '5', '6', '7']);
    expect(after(data, ['2', 'Ana Ruiz']).data.waiting).toHaveLength(4);
  });

  test('follows a pupil who was renamed, merged or moved, or given a nickname’s result', () => {
    let { data } = after(listed({ a: [], b: ['Chi'] }), ['1', 'Ani'], ['2', 'Annie'], ['3', 'Bo']);
    data = changed(data, renamePupil(seatOf(data, 'Ani'), parseName('Ruiz, Ana'), []));
    data = changed(
      data,
      mergePupil(seatOf(data, 'Annie'), seatOf(data, 'Ana Ruiz').pupilId),
      movePupil(seatOf(data, 'Bo'), 'b'),
    );
    const nickname = { run: '7', set: SET, marks: '00', name: '🐢' };
    for (const who of [{}, seatOf(data, 'Chi')]) data = deliver(data, [{ ...nickname, who }], tick()).data;
    data = after(data, ['4', 'ani'], ['5', 'Annie'], ['6', 'Bo'], ['8', '🐢']).data;
    expect([runsIn(data), data.waiting]).toEqual([{ a: ['Ana Ruiz 1 2 4 5'], b: ['Bo 3 6', 'Chi 7 8'] }, []]);
  });
});

test('a list takes in the pupils who are there, and adds nobody twice', () => {
  const { data } = after(NO_CLASSES, ['1', 'PM - Ana Ruiz'], ['2', 'Chi'], ['3', 'Bo']);
  const list = addList('a', ['Ruiz, Ana', 'Chi Tran', 'Bo Li', 'Bo Diaz'].map(parseName));
  const once = changed(data, list);
  expect(runsIn(once)).toEqual({ a: ['Ana Ruiz 1', 'Bo 3', 'Bo Diaz', 'Bo Li', 'Chi Tran 2'] });
  const renamed = changed(once, renamePupil(seatOf(once, 'Chi Tran'), parseName('Kit Tran'), []));
  for (const now of [once, renamed]) expect(runsIn(changed(now, list))).toEqual(runsIn(now));
});

test('pupils sort by first name or by surname', () => {
  const [one] = listed({ a: ['Zoë Abel', 'de la Cruz, Ana', 'Ángel Ruiz', 'Bo'] }).classes;
  const order = (isBySurname) => namedIn(t, { ...one, isBySurname }).map(({ label }) => label.split(' ')[0]);
  expect([order(false), order(true)]).toEqual([
    ['Ana', 'Ángel', 'Bo', 'Zoë'],
    ['Zoë', 'Bo', 'Ana', 'Ángel'],
  ]);
});

describe('the CSV', () => {
  test('has a row for each pupil, with their last attempt beside their first check', () => {
    const check = (right) => '0'.repeat(right).padEnd(10, '3');
    const { data } = after(
      listed({ a: ['Ana Ruiz', 'Bo Li', 'Chi Tran'] }),
      ['1', 'Ana', check(4), 'check=a&title=Monday'],
      ['2', 'Bo', check(5), 'check=a'],
      ['3', 'Ruiz', check(9), 'check=b'],
      ['4', 'Ana Ruiz', check(8), 'check=b'],
    );
    const rows = Papa.parse(csvOf(t, 'B', reportFor(data, 'check=b'), ',')).data.slice(1);
    expect(rows.map((cells) => [cells[0], cells[2], cells[3], cells.at(-1)])).toEqual([
      ['Ana Ruiz', '4', '8', '2'],
      ['Bo Li', '5', '', '0'],
      ['Chi Tran', '', '', '0'],
    ]);
  });

  test.each([',', ';'])('keeps names as text, with accents, between %s', (delimiter) => {
    const { data } = after(NO_CLASSES, ['1', 'Zoë', '50'], ['2', '=SUM(A1)'], ['3', 'Ana; "B"'], ['4', '3-4']);
    const csv = csvOf(wordsFor('es'), '+Tarea', reportFor(data), delimiter);
    const rows = Papa.parse(csv, { delimiter }).data.slice(1);
    expect(csv[0]).toBe('\uFEFF');
    expect(rows.map(([name]) => name).sort()).toEqual(["'3-4", "'=SUM(A1)", 'Ana; "B"', 'Zoë']);
    expect(rows.at(-1).slice(0, 7)).toEqual(['Zoë', "'+Tarea", '1', '0', '1', 'Fallada', 'A la primera']);
  });

  test.each([
    ...['March 3', '3 Mar', 'Mar-3', '3 de marzo', '1:20 PM', '2/3', 'TRUE'].map((title) => [title, `'${title}`]),
    ...['March', '5B homework', 'Week 3', 'Maria 2', 'Marathon 2'].map((title) => [title, title]),
  ])('writes the title %s as %s', (title, written) => {
    expect(Papa.parse(csvOf(t, title, reportFor(after(NO_CLASSES, ['1', 'Bo']).data), ',')).data[1][1]).toBe(written);
  });
});

describe('rows of version 1', () => {
  const row = (id, name, set = SET) => ({ id, set, name, marks: '00' });
  const rows = [
    row('9', 'Ana'),
    row('8', 'Bo'),
    row('7', 'ana'),
    row('6', 'ANA', 'puzzles=w102.w103'),
    row('5', ''),
    row('4', ''),
  ];
  const old = {
    'laststone:teacher:classes': {
      version: 1,
      classes: [
        { id: 'a', name: '5B', rows },
        { id: 'b', name: '', rows: [rows[0]] },
      ],
    },
  };

  test('become pupils by name, in order, each class under its own key', () => {
    const keys = onDevice(old);
    const data = records.classes.read();
    expect(runsIn(data)).toEqual({ a: [' 4', ' 5', 'Ana 9 6', 'Bo 8', 'ana 7'], b: ['Ana 9'] });
    expect(Object.keys(keys).sort()).toEqual(['', '/a', '/b', 'es'].map((end) => `laststone:teacher:class${end}`));
    onDevice({ ...keys });
    expect(records.classes.read()).toMatchObject({ classes: data.classes });
    expect(
      after(data, ['1', 'Bo'])
        .data.classes.at(-1)
        .attempts.map(({ run }) => run)
        .join(''),
    ).toBe('9876541');
  });

  test('with one name twice are offered for merging, until the teacher says', () => {
    onDevice(old);
    const data = records.classes.read();
    const [[first, second], ...more] = namesakesIn(data.classes[0]);
    expect([first.name, second.name, more]).toEqual(['Ana', 'ana', []]);
    const seat = { classId: 'a', pupilId: second.id };
    for (const change of [keepApart(seat), mergePupil(seat, first.id)])
      expect(namesakesIn(changed(data, change).classes.at(-1))).toEqual([]);
  });

  test('in an old backup do not undo what the teacher has done since, in either order', async () => {
    onDevice(old);
    const backups = [writeBackup()];
    const [[first, second]] = namesakesIn(records.classes.read().classes[0]);
    const seat = (pupil) => ({ classId: 'a', pupilId: pupil.id });
    records.classes.update((data) =>
      changed(data, mergePupil(seat(second), first.id), renamePupil(seat(first), parseName('Ana Ruiz'), [])),
    );
    const expected = runsIn(records.classes.read());
    backups.push(writeBackup());
    for (const order of [backups, [...backups].reverse()]) {
      onDevice();
      for (const backup of order) await restoreText(backup);
      expect(runsIn(records.classes.read())).toEqual(expected);
    }
  });
});

test('six classes of 35 with 40 of the longest sets take under a megabyte, and a change writes one of them', () => {
  const keys = onDevice();
  const { classes } = listed(
    Object.fromEntries(
      [...'abcdef'].map((id) => [id, Array.from({ length: 35 }, (_, place) => `Núñez Łukasz, 🐢 ${place}`)]),
    ),
  );
  const setOf = (number) => `puzzles=${Array(60).fill('c102').join('.')}&title=Homework+for+week+${number}`;
  const attemptsOf = ({ pupils }) =>
    Array.from({ length: 40 }, (_, number) =>
      pupils.map(({ id }) => ({
        run: 'AAAAA',
        set: setOf(number),
        marks: '5'.repeat(60),
        pupil: id,
        received: tick(),
        changed: 0,
      })),
    ).flat();
  records.classes.update(() => ({
    waiting: [],
    classes: classes.map((one) => ({ ...one, attempts: attemptsOf(one) })),
  }));
  expect(safariBytes(keys)).toBeLessThan(1_000_000);

  const before = { ...keys };
  records.classes.update((data) => changed(data, addList('c', [parseName('Bo')])));
  expect(Object.keys(keys).filter((key) => keys[key] !== before[key])).toEqual(['laststone:teacher:class/c']);
});
