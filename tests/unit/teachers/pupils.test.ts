import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import {
  addList,
  deleteClass,
  mergePupil,
  movePupil,
  removePupil,
  renamePupil,
} from '../../../src/features/class/changes';
import { csvOf } from '../../../src/features/class/csv';
import { deliver } from '../../../src/features/class/delivery';
import { directoryOf, namedIn, parseName, senderOf } from '../../../src/features/class/names';
import { reportOn } from '../../../src/features/class/report';
import { wordsFor } from '../../../src/i18n';
import { NO_CLASSES, changed, listed, runsIn, tick } from '../support/classes';

const t = wordsFor('en');
const SET = 'puzzles=w101.c102';

/** Each arrival is a run, a name, and perhaps marks and an assignment. Any `by` and `try` follow the name: `Sam/x/2`. */
function arrivalOf([run, signed, marks = '00', set = SET]) {
  const [name, by, count = 1] = signed.split('/');
  return { run, name, marks, set, ...(by && { sender: senderOf(by, name), try: Number(count) }) };
}

function after(start, ...arrivals) {
  const outcomes = [];
  let data = start;
  for (const arrival of arrivals) {
    const done = deliver(data, [arrivalOf(arrival)], tick(), 'a');
    outcomes.push(done.receipts[0].outcome);
    data = done.data;
  }
  return { data, outcomes };
}
const seatOf = (data, name) => directoryOf(data.classes).named(name)[0];
/** The teacher says whose it is. */
const given = (data, arrival, ...names) =>
  deliver(
    data,
    [{ ...arrivalOf(arrival), owners: names.map((name) => seatOf(data, name) ?? { classId: 'a', name }) }],
    tick(),
  ).data;
const waitingIn = ({ waiting }) => waiting.map(({ run }) => run).join(' ');
const reportFor = ({ classes: [one] }, set = SET) => reportOn(set, namedIn(t, one), one.attempts);
const OTHER = 'puzzles=w102.w103';

describe('a result', () => {
  test('makes a pupil where there is no list, counts once, and is retaken by the same learner', () => {
    const { data, outcomes } = after(
      NO_CLASSES,
      ['1', 'Zoë/x', '30'],
      ['1', 'Zoë/x', '20'],
      ['1', 'Zoë/x', '30'],
      ['2', '🐢 ZOE /x/2'],
      ['3', 'Zoë B/x'],
    );
    expect(outcomes).toEqual(['added', 'updated', 'repeat', 'retake', 'added']);
    expect(runsIn(data)).toEqual({ a: ['Zoë 1 2', 'Zoë B 3'] });
    expect(data.classes[0].attempts.map(({ marks }) => marks)).toEqual(['20', '00', '00']);
  });

  test('with a higher try is the retake, though it came first', () => {
    const { data, outcomes } = after(NO_CLASSES, ['3', 'Sam/x/3'], ['1', 'Sam/x/1'], ['2', 'Sam/x/2']);
    expect([outcomes, runsIn(data)]).toEqual([['added', 'earlier', 'earlier'], { a: ['Sam 1 2 3'] }]);
  });

  test.each([
    ['a namesake', [['2', 'Jose/y']]],
    ['a namesake, on another assignment', [['2', 'José/y', '00', OTHER]]],
    ['a namesake on a tablet that was set up from the same backup', [['2', 'José/x']]],
    ['a link of an earlier release', [['2', 'José']]],
    ['a picture', [['2', '🐢/y']]],
    ['the same tablet with no name', [['2', '/x/2']]],
  ])('replaces no score when it is from %s', (_, arrivals) => {
    const { data } = after(NO_CLASSES, ['1', 'José/x', '33'], ...arrivals, ...arrivals);
    expect([runsIn(data), data.classes[0].attempts[0].marks, waitingIn(data)]).toEqual([
      { a: ['José 1'] },
      '33',
      arrivals[0][0],
    ]);
  });

  const lists = listed({ a: ['Ana Ruiz', 'Ana Torres', 'Bo Li', 'Jordan, Mary Kay'], b: ['Chi Tran', 'Bo Diaz'] });

  test.each([
    ...['chi', 'Tran, Chi', 'CHI  TRAN'].map((name) => [name, 'Chi Tran']),
    ...['Mary', 'Mary Kay'].map((name) => [name, 'Mary Kay Jordan']),
    ...['Ana', 'Bo', 'Jordan', 'Ana T.', 'Ana Lopez', 'Zed', ''].map((name) => [name, undefined]),
  ])('signed %j goes to %s', (name, pupil) => {
    const { data } = after(lists, ['1', `${name}/x`]);
    const owner = Object.values(runsIn(data))
      .flat()
      .find((row) => row.endsWith(' 1'));
    expect([owner, waitingIn(data)]).toEqual(pupil ? [`${pupil} 1`, ''] : [undefined, '1']);
  });

  test('goes to a listed pupil from another tablet, unless they have done that assignment', () => {
    const { data } = after(lists, ['1', 'Chi/x'], ['2', 'Chi/y', '00', OTHER], ['3', 'Chi/z'], ['4', 'Chi/y']);
    expect([runsIn(data).b[1], waitingIn(data)]).toEqual(['Chi Tran 1 2', '3 4']);
  });

  test('keeps to a correction for that by and name, and takes those that were waiting along', () => {
    let { data } = after(lists, ['1', 'Ana/x'], ['2', 'Ana/x', '00', OTHER], ['3', 'Ana/y']);
    data = after(given(data, ['1', 'Ana/x'], 'Ana Ruiz'), ['4', 'ana/x/2']).data;
    expect([runsIn(data).a[0], waitingIn(data)]).toEqual(['Ana Ruiz 1 2 4', '3']);
    // Now two pupils have results under that by and name.
    data = after(given(data, ['4', 'Ana/x/2'], 'Ana Torres'), ['5', 'Ana/x/3']).data;
    expect([runsIn(data).a[1], waitingIn(data)]).toEqual(['Ana Torres 4', '3 5']);
  });

  test.each(['00', '33'])('that the next child has signed, with marks %s, leaves the first child theirs', (marks) => {
    const second = ['1', 'Mary/x', marks];
    const { data, outcomes } = after(lists, ['1', 'Chi/x', '33'], second, second, ['1', 'Chi Tran/x', '33']);
    expect(outcomes).toEqual(['added', 'waiting', 'waiting', 'repeat']);
    const placed = after(given(data, second, 'Mary'), second).data;
    const marksOf = (name) =>
      placed.classes.flatMap(({ attempts }) => attempts).filter(({ pupil }) => pupil === seatOf(placed, name).pupilId);
    expect([marksOf('Chi'), marksOf('Mary'), placed.waiting]).toMatchObject([[{ marks: '33' }], [{ marks }], []]);
  });

  test('with only a picture waits every time, until its card is signed', () => {
    const { data } = after(given(lists, ['1', '🐢/x'], 'Bo Li'), ['2', '🐢/x', '00', OTHER]);
    expect(waitingIn(data)).toBe('2');
    expect(runsIn(after(data, ['2', 'Chi/x', '00', OTHER]).data).b[1]).toBe('Chi Tran 2');
  });

  test('can go to a pair, whose next card does too unless one of them signs it alone', () => {
    let data = given(lists, ['1', 'Chi and Bo/x', '33'], 'Chi', 'Bo Diaz');
    data = given(data, ['3', 'Mary/y'], 'Bo Li', 'Mary');
    data = after(data, ['1', 'Chi and Bo/x'], ['2', 'Chi and Bo/x', '00', OTHER], ['4', 'Mary/y', '00', OTHER]).data;
    expect([runsIn(data).b, runsIn(data).a.slice(2)]).toEqual([
      ['Bo Diaz 1 2', 'Chi Tran 1 2'],
      ['Bo Li 3', 'Mary Kay Jordan 3 4'],
    ]);
    expect(data.classes.flatMap(({ attempts }) => attempts).filter(({ marks }) => marks !== '00')).toEqual([]);
  });

  test('follows a pupil who was renamed, merged or moved', () => {
    let { data } = after(listed({ a: [], b: ['Chi'] }), ['1', 'Ani/x'], ['2', 'Annie/y'], ['3', 'Bo/z']);
    data = changed(data, renamePupil(seatOf(data, 'Ani'), parseName('Ruiz, Ana'), []));
    data = changed(
      data,
      mergePupil(seatOf(data, 'Annie'), seatOf(data, 'Ana Ruiz').pupilId),
      movePupil(seatOf(data, 'Bo'), 'b'),
    );
    data = after(data, ['4', 'ani/x/2'], ['5', 'Annie/y/2'], ['6', 'Bo/z/2']).data;
    expect([runsIn(data), data.waiting]).toEqual([{ a: ['Ana Ruiz 1 2 4 5'], b: ['Bo 3 6', 'Chi'] }, []]);
  });

  test('of a pupil who was removed does not pass to their namesake', () => {
    const data = changed(given(lists, ['1', 'Ana/x'], 'Ana Ruiz'), removePupil(seatOf(lists, 'Ana Ruiz')));
    expect(after(data, ['2', 'Ana/x/2']).outcomes).toEqual(['waiting']);
    const unlisted = after(NO_CLASSES, ['1', 'Ana/x']).data;
    expect(after(changed(unlisted, removePupil(seatOf(unlisted, 'Ana'))), ['2', 'Ana/x/2']).outcomes).toEqual([
      'waiting',
    ]);
  });

  test('of a class that was deleted does not pass to a namesake, but does to the same name on a new list', () => {
    const data = changed(
      listed({ a: ['Ana Lee'], b: ['Ana Ruiz', 'Kit Wu'] }),
      deleteClass('b'),
      addList('a', [parseName('Kit Wu')]),
    );
    expect(after(data, ['1', 'Ana/x'], ['2', 'Kit/y']).outcomes).toEqual(['waiting', 'added']);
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
      ['3', 'Ana Ruiz/x', check(9), 'check=b'],
      ['4', 'Ana Ruiz/x/2', check(8), 'check=b'],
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
