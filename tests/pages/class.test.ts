import Papa from 'papaparse';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { changeClassroom } from '../../src/storage/classes/database';
import { records } from '../../src/storage/registry';
import { blockDatabase, fillDatabase } from '../unit/support/device';
import { MARKUP, codeFor, linkFor } from '../unit/support/links';
import { browser } from './support/browser';
import { addClass, news, paste, preview, totals, typeCode } from './support/classroom';
import {
  alert,
  all,
  button,
  check,
  erase,
  field,
  find,
  goBack,
  inAnotherTab,
  press,
  reload,
  savedBy,
  select,
  textOf,
  textsOf,
  type,
  url,
  visit,
} from './support/reader';

const SET = 'puzzles=w301.c102&title=Week+1';

const csvRows = async () =>
  Papa.parse(await savedBy('Export CSV'))
    .data.slice(1)
    .map((cells) => cells.join());
const showClass = (name) => select(find('.class-choices select'), name);

test('two classes hold exactly what was done, through a retake, a rename and pastes', async () => {
  await visit(`/teachers/?${SET}`);
  await press('Copy link');
  await visit('/teachers/class/');
  await addClass('5B', 'Chi Tran\nDev Rao\nEli Gold');
  await addClass('5A', 'Room 4\r\nSurname;First name\r\nRUIZ;ANA\r\n;\r\nTORRES;ANA\r\nLI;BO\r\nABEL;ZOË');
  expect(news()).toBe('Saved the list of 5A, with 4 new students.');

  const chat = [
    `3/4/26, 1:20 PM - Ana Ruiz: ${codeFor(SET, 'AAAAA', 'C3')}`,
    `3/4/26, 1:21 PM - Ana: ${codeFor(SET, 'CCCCC', '03')}`,
    `3/4/26, 1:22 PM - Mom’s phone: ${codeFor(SET, 'DDDDD', '00')}`,
  ];
  await preview(chat.join('\n'));
  const picked = all('.preview select').map((each) => each.options[each.selectedIndex].textContent);
  expect(picked).toEqual(['Ana Ruiz · 5A', 'Decide later', 'Decide later']);
  await select(all('.preview select').at(-1), 'Bo Li · 5A');
  await press('Add 3 results');
  expect(news()).toContain('Added to 5A: Ana Ruiz and Bo Li.');
  await reload();
  await press('Ana Torres · 5A');

  await showClass('5B');
  const form = [
    'Timestamp,Email,Student ID,Name,Code',
    `3/4/2026 9:01:02,ct@school.org,202600001234,"Tran, Chi",${codeFor(SET, 'EEEEE', '30')}`,
    `3/4/2026 9:01:09,dr@school.org,202600001235,Dev Rao,${codeFor(SET, 'FFFFF', '00')}`,
  ];
  await paste(form.join('\r\n'));
  expect([news(), totals()]).toEqual([
    'Added to 5B: Chi Tran and Dev Rao.',
    ['Chi Tran 1/2', 'Dev Rao 2/2', 'Eli Gold Not handed in'],
  ]);
  expect(await csvRows()).toEqual([
    'Chi Tran,Week 1,1,0,1,Missed,First try,,1',
    'Dev Rao,Week 1,2,1,1,First try,First try,,1',
    'Eli Gold,Week 1,,,,,,,0',
  ]);

  // Her link is opened while 5B is the class in hand.
  await visit(linkFor(SET, 'ana ruiz', 'GGGGG', '00', 'x'));
  await press('A retake by Ana Ruiz · 5A');
  expect(news()).toContain('Added to 5A as a retake by Ana Ruiz.');

  await showClass('5A');
  await press('Bo Li');
  await press('Rename', find('.pupil-view'));
  await type('Name', 'Li, Bowen');
  await press('Save');
  expect(news()).toBe('Bo Li in 5A is now Bowen Li.');
  await goBack();
  await check('Sort by surname');
  expect(totals()).toEqual(['Zoë Abel Not handed in', 'Bowen Li 2/2', 'Ana Ruiz attempt 2 2/2', 'Ana Torres 1/2']);
  expect(await csvRows()).toEqual([
    'Zoë Abel,Week 1,,,,,,,0',
    'Bowen Li,Week 1,2,1,1,First try,First try,,1',
    'Ana Ruiz,Week 1,2,1,1,First try,First try,,2',
    'Ana Torres,Week 1,1,1,0,First try,Missed,,1',
  ]);

  await press('Ana Ruiz');
  expect(textsOf('.pupil-view tbody tr')).toEqual([
    expect.stringMatching(/^Week 1.*2\/2/),
    expect.stringMatching(/earlier attempt.*Sows into the other store.*0\/2/),
  ]);
});

test('with no list a name makes a pupil, whose retake counts, and a namesake waits', async () => {
  await visit(linkFor(SET, 'Sam', 'AAAAA', '30', 'x'));
  expect([totals(), url()]).toEqual([['Sam 1/2'], `/teachers/class/?${SET}`]);
  await visit(linkFor(SET, 'Sam', 'AAAAA', '20', 'x'));
  expect(news()).toBe('Updated in My class: Sam.');
  await visit(linkFor(SET, 'sam', 'CCCCC', '00', 'x', 2));
  expect([news(), totals()]).toEqual(['Added to My class as a retake by Sam.', ['Sam attempt 2 2/2']]);
  await visit(linkFor(SET, 'Sam', 'DDDDD', '33', 'y'));
  expect([news(), totals()]).toEqual([expect.stringContaining('waiting'), ['Sam attempt 2 2/2']]);
  await press('New student');
  expect(totals()).toEqual(['Sam attempt 2 2/2', 'Sam (2) 0/2']);
  await press('Undo');
  expect([totals(), textOf('.questions strong')]).toEqual([['Sam attempt 2 2/2'], 'Sam']);
});

test('a card goes to a pair, and a correction takes the learner’s other results along', async () => {
  await visit('/teachers/class/');
  await addClass('5A', 'Sam Lee\nSamuel Ortiz\nBo Li');
  await visit(linkFor(SET, 'Sam', 'AAAAA', '30', 'x'));
  await visit(linkFor(SET, 'Sam', 'CCCCC', '00', 'x', 2));
  await press('Someone else’s');
  await select('Student', 'Samuel Ortiz');
  await select('Worked with', 'Bo Li');
  await press('Save');
  expect(totals()).toEqual(['Bo Li attempt 2 2/2', 'Sam Lee Not handed in', 'Samuel Ortiz attempt 2 2/2']);
});

describe.each([
  ['blocked', blockDatabase, 'blocks'],
  ['full', fillDatabase, 'is full'],
])('with the database %s', (_, breakIt, cause) => {
  test('a result stays on the screen and in the address until it is saved', async () => {
    const mend = breakIt();
    const link = linkFor(SET, 'Sam', 'AAAAA', '30', 'x');
    await visit(link);
    await typeCode('Kit', codeFor(SET, 'CCCCC', '00'));
    expect([alert(), news(), totals()]).toEqual([expect.stringContaining(cause), '', ['Kit 2/2', 'Sam 1/2']]);
    expect([url(), await savedBy('Save a backup')]).toEqual([
      expect.stringContaining('code='),
      expect.stringContaining('Kit'),
    ]);
    mend();
    await press('Try again');
    expect([alert(), url()]).toEqual(['', expect.not.stringContaining('code=')]);
    await reload();
    expect(totals()).toEqual(['Kit 2/2', 'Sam 1/2']);
  });
});

describe('a pupil', () => {
  beforeEach(async () => {
    await visit('/teachers/class/');
    await addClass('5B');
    await addClass('5A');
    await paste([linkFor(SET, 'Sam', 'AAAAA', '30'), linkFor(SET, 'Sammy', 'CCCCC', '00')].join('\n'));
    await press('Sammy');
  });

  test.each([
    ['Merge', 'Merged Sammy into Sam in 5A.', ['Sam attempt 2 2/2']],
    ['Move', 'Moved Sammy from 5A to 5B.', ['Sam 1/2']],
    ['Remove student', 'Removed Sammy from 5A.', ['Sam 1/2']],
  ])('has %s, which can be undone', async (tool, said, left) => {
    await press(tool);
    if (tool !== 'Remove student') await press(tool);
    expect(news()).toBe(said);
    if (tool === 'Merge') await press('5A');
    expect(totals()).toEqual(left);
    await press('Undo');
    expect([news(), totals()]).toEqual([`This was undone: ${said}`, ['Sam 1/2', 'Sammy 2/2']]);
    expect(document.activeElement).toBe(find('.added'));
  });

  test('cannot be brought back by an Undo that would take another tab’s result with it', async () => {
    await press('Remove student');
    const result = { run: 'DDDDD', set: SET, marks: '00', received: 1, name: 'Kit' };
    await inAnotherTab(() => void changeClassroom((data) => ({ ...data, waiting: [result] })));
    expect([button('Undo'), textOf('.questions strong')]).toEqual([undefined, 'Kit']);
  });

  test('who was removed comes back after a reload, with their results', async () => {
    await press('Remove student');
    await reload();
    await press('Bring back');
    expect([news(), totals(), find('.deleted')]).toEqual(['Brought back Sammy · 5A.', ['Sam 1/2', 'Sammy 2/2'], null]);
  });

  test('with a new name is placed by the teacher', async () => {
    await visit(linkFor(SET, 'Kit', 'DDDDD', '00'));
    await press('New student · 5B');
    expect(news()).toBe('Added to 5B: Kit.');
  });
});

test('a draft or a sheet that is only looked at is not listed, though its code is still read', async () => {
  const listed = () => [...field('Assignment').options].map(({ textContent }) => textContent);
  await visit('/teachers/class/?check=a');
  const before = listed();
  await visit('/teachers/?puzzles=w101.w102');
  for (const title of ['Do', 'Do it.']) await type(/^Title/, title);
  expect(field('Link').value).toMatch(/Do\+it%2E$/);
  await visit('/print/worksheet/?puzzles=c102.c103');
  await visit('/teachers/class/?check=a');
  expect([listed(), records.assignments.read().assignments]).toEqual([before, []]);

  await typeCode('Sam', codeFor('puzzles=w101.w102&title=Do+it.', 'AAAAA', '03'));
  expect(listed()).toContain('Do it. (1)');
  await typeCode('Sam', codeFor('puzzles=c102.c103', 'CCCCC', '00'));
  expect(totals()).toEqual(['Sam 2/2']);

  await visit('/teachers/class/?puzzles=nonsense');
  expect(alert()).toContain('nonsense');
});

test('a link that is copied, or a sheet that is printed, is listed', async () => {
  await visit(`/teachers/?${SET}`);
  await press('Copy link');
  await visit('/print/worksheet/?puzzles=c102.c103');
  dispatchEvent(new Event('beforeprint'));
  expect(records.assignments.read().assignments).toEqual(['puzzles=c102.c103', SET]);
});

test('a bad code is refused with its cause, and stays to be put right', async () => {
  const codeOf = (query) => codeFor(query, 'AAAAA', '0000000000');
  const code = codeOf('check=a');
  await visit('/teachers/class/');
  for (const [typed, cause] of [
    [code.replace('A', 'C'), 'is mistyped'],
    [code.slice(0, -2), 'is cut short'],
    [codeOf('check=b&title=Unseen'), 'from another assignment'],
  ]) {
    await typeCode(MARKUP, typed);
    expect([alert(), field('Code').value, totals()]).toEqual([expect.stringContaining(cause), typed, []]);
  }
  await typeCode(MARKUP, code);
  expect(textOf('tbody th')).toBe(MARKUP);
  await typeCode('Kit', code.slice(1));
  expect(news()).toBe('');
});

test('classes are kept apart, outlast an erase, and are deleted one at a time', async () => {
  await visit(linkFor(SET, 'Red', 'AAAAA', '00'));
  await addClass('5B');
  await paste(linkFor(SET, 'Blue', 'CCCCC', '03'));
  expect(textsOf('tbody th')).toEqual(['Blue']);
  await erase();
  await press('Delete class');
  await press('Delete class');
  expect(textsOf('tbody th')).toEqual(['Red']);
});

test('the question of deleting a class does not pass to the next, when another tab deletes it', async () => {
  await visit('/teachers/class/');
  await addClass('5A');
  await addClass('5B');
  await press('Delete class');
  const without = (data) => ({ ...data, classes: data.classes.filter(({ name }) => name !== '5B') });
  await inAnotherTab(() => void changeClassroom(without));
  expect([find('dialog'), textOf('.class-picker option')]).toEqual([null, '5A']);
});

describe('the reminder to back up', () => {
  test('stays until a backup is made, and does not say that the file arrived', async () => {
    await visit(linkFor(SET, 'Sam', 'AAAAA', '30'));
    expect(await savedBy('Save a backup')).toContain('Sam');
    expect([find('.reminder'), news()]).toEqual([
      null,
      expect.stringMatching(/asked to download last-stone-[\d-]+\.json/),
    ]);
    await visit(linkFor(SET, 'Kit', 'CCCCC', '30'));
    expect(find('.reminder')).not.toBeNull();
  });

  test('comes back after a backup that was made with the clock a year ahead', async () => {
    await visit(linkFor(SET, 'Sam', 'AAAAA', '30'));
    vi.setSystemTime(new Date(2028, 4, 1));
    await press('Save a backup');
    vi.setSystemTime(new Date(2027, 4, 2));
    await visit(linkFor(SET, 'Kit', 'CCCCC', '30'));
    expect(find('.reminder')).not.toBeNull();
  });

  test('stays if the share sheet is closed', async () => {
    navigator.standalone = true;
    browser.offerShareSheet(() => true);
    await visit(linkFor(SET, 'Sam', 'AAAAA', '30'));
    await press('Save a backup');
    expect([find('.reminder'), news()]).toEqual([expect.anything(), '']);
  });
});
