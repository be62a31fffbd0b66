import { act } from '@testing-library/preact';
import { beforeEach, expect, test, vi } from 'vitest';
import { MARKUP } from '../unit/support/links';
import { news } from './support/classroom';
import { alert, all, button, check, field, find, press, select, textOf, type, visit } from './support/reader';

const GRADEBOOK = 'Student,ID\nPoints Possible,\n"Ruiz, Ana",1\n"Li, Bo",2\n"Student, Test",3';

const boxes = () => all('dialog [type=checkbox]');
const nameOf = (box) => box.closest('label').textContent;
const ticked = () => boxes().flatMap((box) => (box.checked ? nameOf(box) : []));
const summary = () => textOf('dialog .notice');

/** Names of letters alone, which differ from `from` on. */
const manyNames = (count, from = 0) =>
  Array.from(
    { length: count },
    (_, place) => `Kim ${String(from + place).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`,
  ).join('\n');

async function give(text) {
  if (!find('dialog[open]')) await press('Class list');
  await type('Names', text);
}

async function openFile(name, content) {
  const input = find('dialog [type=file]');
  Object.defineProperty(input, 'files', { configurable: true, value: [new File([content], name)] });
  await act(() => void input.dispatchEvent(new Event('change')));
}

beforeEach(() => visit('/teachers/class/'));

test('every row has a tick, and only the ticked are saved', async () => {
  await give(GRADEBOOK);
  expect(boxes().map(nameOf)).toEqual(['Student', 'Points Possible', 'Ana Ruiz', 'Bo Li', 'Test Student']);
  expect(summary()).toBe('Ana Ruiz and Bo Li');
  await check('Bo Li');
  await check('Student');
  await press('Save 2 students');
  await give('Student\nStudent\nAna Ruiz\nBo Li');
  await check('Student');
  await press('Save 3 students');
  expect(news()).toBe('Saved the list of My class, with 1 new student.');
});

test('a column’s role renames the ticks, and both outlast a correction', async () => {
  await give('Ana\tRuiz\nBo\tLi\nChi\tTarn');
  await check('Li Bo');
  await select('Column 1', 'First name');
  await select('Column 2', 'Surname');
  await give('Ana\tRuiz\nBo\tLi\nChi\tTran');
  expect(ticked()).toEqual(['Ana Ruiz', 'Chi Tran']);
});

test('a namesake can be ticked, and the same list again adds nobody', async () => {
  for (const added of [2, 0]) {
    await give('Bo Li\nBo Li');
    expect(ticked()).toEqual(['Bo Li']);
    await act(() => boxes()[1].click());
    await press('Save 2 students');
    expect(news()).toBe(`Saved the list of My class, with ${added} new students.`);
  }
});

test('the limit is for the class, and a list past it stays to be cut down', async () => {
  await give(manyNames(501));
  expect([alert(), button(/^Save/)]).toEqual([expect.stringContaining('500 students, and 501 are ticked'), undefined]);
  await give(manyNames(499));
  await press('Save 499 students');

  const more = `${manyNames(1)}\nAna Ruiz\nBo Li`;
  await give(more);
  expect([alert(), button(/^Save/)]).toEqual([expect.stringContaining('has 499, and the list adds 2'), undefined]);
  await press('Close');
  await press('Class list');
  expect(field('Names').value).toBe(more);
  await check('Bo Li');
  await press('Save 2 students');
  expect(news()).toContain('with 1 new student.');
}, 30_000);

test('a wide gradebook shows its names wherever they are, and the rest when asked', async () => {
  const marks = (mark) => Array(12).fill(mark).join();
  await give(`${marks('Quiz')},Name\n${marks(7)},Ana Ruiz`);
  expect([all('dialog select').length, ticked()]).toEqual([9, ['Ana Ruiz']]);
  await press('More columns (4)');
  expect(all('dialog select')).toHaveLength(13);
});

test('a list with no names says so, and still shows its columns', async () => {
  await give('1001\n1002');
  expect(alert()).toContain('No names are ticked');
  await select('Column 1', 'Full name');
  expect([alert(), ticked()]).toEqual(['', ['1001', '1002']]);
});

test.each([
  ['marks.xlsx', 'PK\x03\x04', 'marks.xlsx is a spreadsheet workbook'],
  ['marks.pdf', '%PDF-1.7', 'marks.pdf is not a CSV or text file'],
  ['marks.csv', '\n', 'marks.csv is empty'],
  ['school.csv', 'Ana Ruiz\n'.repeat(120_000), 'That is too long'],
])('%s is refused with its cause, and the list stays', async (name, content, cause) => {
  await press('Class list');
  await openFile('class.csv', GRADEBOOK);
  await vi.waitUntil(() => ticked().length > 0, 10_000);
  await openFile(name, content);
  await vi.waitUntil(alert, 10_000);
  expect([alert(), ticked()]).toEqual([expect.stringContaining(cause), ['Ana Ruiz', 'Bo Li']]);
});

test('a name stays text', async () => {
  await give(`Name\tID\n${MARKUP}\t1`);
  expect([ticked(), find('dialog img')]).toEqual([[MARKUP], null]);
});
