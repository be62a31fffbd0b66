import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readClassList } from '../../../src/features/class/classList';
import '../support/seed';

const PUPILS = [
  ['José María', 'Núñez Díaz'],
  ['Zoë', 'O’Neil'],
  ['Bo', 'Li'],
  ['Ana', 'Ruiz-Vega'],
];
const NAMES = PUPILS.map((pupil) => pupil.join(' '));
const namesIn = (text) => readClassList(text).names?.map(({ name }) => name) ?? readClassList(text);

const columns = fc.constantFrom(
  [['First name', 'Last name'], ([first, last]) => [first, last]],
  [['No.', 'Surname', 'Forename', 'Email'], ([first, last], place) => [place + 1, last, first, 'a@school.org']],
  [['Apellidos', 'Nombre', 'Curso'], ([first, last]) => [last, first, '5º B']],
  [
    ['Student ID', 'Student Name', 'Parent name'],
    ([first, last]) => [202600001234, `"${last}, ${first}"`, 'Someone Else'],
  ],
  [['Nombre del alumno', 'Grupo'], (pupil) => [pupil.join(' '), 'B']],
);

test('a spreadsheet gives the same pupils however it was saved', () =>
  fc.assert(
    fc.property(
      columns,
      fc.constantFrom('\t', ';', ','),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.subarray(['title', 'gaps', 'capitals', 'decomposed', 'mark']),
      ([header, cellsOf], between, end, habits) => {
        const empty = habits.includes('gaps') ? [header.map(() => '').join(between), ''] : [];
        const title = habits.includes('title') ? ['Class list, Room 4', ...empty] : [];
        let text = [
          ...title,
          header.join(between),
          ...PUPILS.flatMap((pupil, place) => [cellsOf(pupil, place).join(between), ...empty]),
        ].join(end);
        if (habits.includes('capitals')) text = text.toUpperCase();
        if (habits.includes('decomposed')) text = text.normalize('NFD');
        expect(namesIn((habits.includes('mark') ? '\uFEFF' : '') + text)).toEqual(NAMES);
      },
    ),
    { numRuns: 300 },
  ));

test.each([
  NAMES.join('\n'),
  ` ${NAMES.join('  \r\n\r\n')}\n`,
  NAMES.map((name, place) => `${place + 1}. ${name}`).join('\n'),
  NAMES.map((name, place) => `${place + 1}\t${name}\ta@school.org`).join('\n'),
  NAMES.join('; '),
  NAMES.join(', '),
  PUPILS.map(([first, last]) => `${last}, ${first}`).join('\n'),
  ['Students', ...PUPILS.map(([first, last]) => `${last}, ${first}`)].join('\n'),
  ['Surname, First', ...PUPILS.map(([first, last]) => `${last}, ${first}`)].join('\n'),
])('%j gives those pupils', (text) => expect(namesIn(text)).toEqual(NAMES));

test('a surname is kept where the list says which it is', () => {
  expect(readClassList('Núñez Díaz, José\nAJ').names).toEqual([
    { name: 'José Núñez Díaz', surname: 'Núñez Díaz' },
    { name: 'AJ', surname: '' },
  ]);
});

test.each([
  ['Ruiz\tAna\nLi\tBo', 'noHeader'],
  ['Nachname;Vorname\nRuiz;Ana', 'noHeader'],
  ['Surname;Known as\nRuiz;Ana', 'noHeader'],
  ['Name\n\n', 'noNames'],
  ['1\n2\n;;', 'noNames'],
  ['Ana\n'.repeat(501), 'tooLong'],
])('%j is refused with its cause', (text, cause) => expect(namesIn(text)).toBe(cause));

test.each([
  ['Ana Ruiz <ana@school.org>\nBo Child (bo@school.org)'],
  ['Ruiz, Ana\nChild, Bo'],
  ['Surname;First\nRuiz;Ana\nChild;Bo'],
  ['Nº;Apellido1;Apellido2;Nombre\n1;Ruiz;;Ana\n2;Child;;Bo'],
  ['Legal First Name,Legal Last Name\nAna,Ruiz\nBo,Child'],
  ['Student\tName\n101\tAna Ruiz\n102\tBo Child'],
  ['Ana Ruiz,5A\nBo Child,5º B'],
])('%j loses no part of a name, and adds none', (text) => expect(namesIn(text)).toEqual(['Ana Ruiz', 'Bo Child']));
