import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  LONGEST_LIST,
  MOST_COLUMNS,
  MOST_ROWS,
  candidatesIn,
  readClassList,
} from '../../../src/features/class/list/classList';
import '../support/seed';

const PUPILS = [
  ['José María', 'Núñez Díaz'],
  ['Zoë', 'O’Neil'],
  ['Bo', 'Li'],
  ['Ana', 'Ruiz-Vega'],
];
const NAMES = PUPILS.map((pupil) => pupil.join(' '));

function found(text, roles, wanted = 'pupil') {
  const list = readClassList(text);
  return candidatesIn(list, roles ?? list.roles).flatMap(({ name, guess }) => (guess === wanted ? name : []));
}
const namesIn = (...given) => found(...given).map(({ name }) => name);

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
  expect(found('Núñez Díaz, José\nAJ')).toEqual([
    { name: 'José Núñez Díaz', surname: 'Núñez Díaz' },
    { name: 'AJ', surname: '' },
  ]);
});

test.each([
  [
    'Canvas',
    'Student,ID,Section,Essay (7)\n,,,Manual Posting\n  Points Possible,,,5\n"Ruiz, Ana",4,A,5\n"Child, Bo",5,A,\n"Student, Test",6,A,',
  ],
  [
    'Google Classroom',
    'Last Name,First Name,Email Address,Essay\nDate,,,"May 1, 2026"\nPoints,,,5\nClass average,,,4\nRuiz,Ana,a@x.org,4\nChild,Bo,b@x.org,',
  ],
  ['SIMS', 'Surname Forename,Gender,Reg,Adno\nRUIZ Ana,F,5A,001\nCHILD Bo,M,5A,002\nTotal 2,,,'],
  [
    'Arbor',
    'Student,Year Group,Legal First Name,Legal Last Name,Guardian Name\nRuiz Ana,Year 5,Ana,Ruiz,Eva Ruiz\nChild Bo,Year 5,Bo,Child,Al Child',
  ],
  ['Skyward', 'Class Roster\t\t\nTeacher:\tMs Gold\t\nLast Name\tFirst Name\tMiddle Name\nRUIZ\tANA\tM\nCHILD\tBO\t'],
  ['Infinite Campus', 'student.lastName,student.firstName,student.studentNumber\nRuiz,Ana,1\nChild,Bo,2'],
  [
    'Moodle',
    '"First name",Surname,"ID number","Email address"\nAna,Ruiz,,a@x.org\nBo,Child,,b@x.org\n"Overall average",,,',
  ],
  [
    'Teams',
    'Full Name\tUser Action\tRole\nEli Gold\tJoined\tOrganizer\nAna Ruiz\tJoined\tAttendee\nAna Ruiz\tLeft\tAttendee\nBo Child\tJoined\tAttendee',
  ],
  ['Clever', 'School_id,Student_id,Last_name,Middle_name,First_name\n9,1,Ruiz,,Ana\n9,2,Child,,Bo'],
  ['Séneca', '"Alumno/a";"Unidad"\n"Ruiz, Ana";"5º A"\n"Child, Bo";"5º A"'],
  ['a form', 'Timestamp,What is your name?\n5/1/2026 9:01,Ana Ruiz\n5/1/2026 9:02,Bo Child\n5/1/2026 9:03,ana ruiz'],
  ['German headers', 'Name;Vorname\nRuiz;Ana\nChild;Bo'],
  ['two surname columns', 'Nº;Apellido1;Apellido2;Nombre\n1;Ruiz;;Ana\n2;Child;;Bo'],
  ['a header that is half known', 'Surname;Known as\nRuiz;Ana\nChild;Bo'],
  ['numbers under "Student"', 'Student\tName\n101\tAna Ruiz\n102\tBo Child'],
  ['cells with no header', '1\tRuiz\tAna\tF\n2\tChild\tBo\tM'],
  ['a class beside each name', 'Ana Ruiz,5A\nBo Child,5º B'],
  ['a house beside each name', 'Ana Ruiz\tBlue\nBo Child\tBlue'],
  ['a username beside each name', 'Ana Ruiz\taruiz\nBo Child\tbchild'],
  ['a title and a total', 'Room 4\nAna Ruiz\nBo Child\nTotal: 2'],
  ['only some commas', 'Ana Ruiz\nChild, Bo'],
  ['bullets', '• Ana Ruiz\n- Bo Child'],
  ['addresses', 'Ana Ruiz <ana@x.org>\nBo Child (bo@x.org)'],
  ['bare addresses', 'Ana Ruiz ana@x.org\nBo Child - bo@x.org'],
  ['Outlook', 'To: Ruiz, Ana <ana@x.org>; Child, Bo <bo@x.org>;'],
  ['Gmail', '"Ruiz, Ana" <ana@x.org>, Bo Child <bo@x.org>'],
  ['a sep= line', 'sep=;\nName;Mark\nRuiz, Ana;7,5\nChild, Bo;8,5'],
  ['spaces after commas', 'ID, Name\n1, "Ruiz, Ana"\n2, "Child, Bo"'],
  ['a table from a chat', '```\n| Name | Mark |\n|---|---|\n| Ana Ruiz | 7 |\n| Bo Child | 8 |\n```'],
  ['a note of two lines', 'Name,Note\nAna Ruiz,"Left\nhanded"\nBo Child,'],
  ['a stray quote', 'Name,Note\nAna Ruiz,"Left\nBo Child,'],
  ['lists side by side', 'First,Last,First,Last\nAna,Ruiz,Bo,Child'],
  ['a list pasted twice', 'ID,First,Last\n1,Ana,Ruiz\n2,Bo,Child\n'.repeat(2)],
])('%s is right at once', (_, text) => expect(namesIn(text)).toEqual(['Ana Ruiz', 'Bo Child']));

test.each([
  ['Li, Bo, Jr.\nRuiz, Ana', ['Bo Li Jr.', 'Ana Ruiz']],
  ['Li, Jr., Bo\nRuiz, Ana', ['Bo Li Jr.', 'Ana Ruiz']],
  ['Name;ID\nLI, BO III;1\nAl Gold, Jr.;2\nSmith, JR;3', ['Bo Li III', 'Al Gold Jr.', 'JR Smith']],
  ['Suffix,First,Last\nJr.,Bo,Li', ['Bo Li Jr.']],
  ['Segundo nombre;Nombre;Apellido materno;Apellido paterno\nLuz;Ana;Vega;Ruiz', ['Ana Luz Ruiz Vega']],
  ['Apellidos y nombre\nRuiz Vega Ana', ['Ana Ruiz Vega']],
  ['Ana, Bo, Chi and Dev', ['Ana', 'Bo', 'Chi', 'Dev']],
  ['Sam\nSam 2\n2 students', ['Sam', 'Sam 2']],
  ['Student 1\nStudent 2', ['Student 1', 'Student 2']],
  ['李明\nليلى حسن\n🎈', ['李明', 'ليلى حسن', '🎈']],
  ['Last name,First name,Email', []],
  ['1\n2\n;;', []],
])('%j gives %j', (text, names) => expect(namesIn(text)).toEqual(names));

test.each([
  ['Name\nBo Li\nBo Li', 1],
  ['Name,Student ID\nBo Li,1\nBo Li,2', 2],
  ['School ID,Name,Email\n9,Bo Li,bo@x.org\n9,Bo Li,bo2@x.org', 2],
  ['Bo Li\t1001\nBo Li\t1002', 2],
  ['ID,Name,Task,Score\n1,Bo Li,Essay,7\n1,Bo Li,Quiz,9', 1],
  ['ID,Email,Name\n1,bo@x.org,Bo Li\n2,bo@x.org,Bo Li', 1],
])('%j has %i of that name, and offers any other', (text, count) => {
  expect([found(text).length, found(text, undefined, 'repeat').length]).toEqual([count, 2 - count]);
});

test.each([
  ['Ana\tRuiz', ['first', 'last'], ['Ana Ruiz']],
  ['Ruiz Ana', ['reversed'], ['Ana Ruiz']],
  ['First,Middle,Last\nAna,Luz,Ruiz', ['first', 'middle', 'last'], ['Ana Luz Ruiz']],
  ['Ruiz\tVega\tAna', ['last', 'last', 'first'], ['Ana Ruiz Vega']],
  ['Ana\tBo', ['full', 'full'], ['Ana', 'Bo']],
  ['Name,ID\nAna Ruiz,1001', ['skip', 'full'], ['1001']],
])('%j with the columns %j gives %j', (text, roles, names) => expect(namesIn(text, roles)).toEqual(names));

test('a title, a header and a total are offered too', () => {
  expect(namesIn('Room 4\nName\nAna Ruiz\nTotal', undefined, 'other')).toEqual(['Room 4', 'Name', 'Total']);
});

test.each([
  ['characters', 'a'.repeat(LONGEST_LIST + 1)],
  ['rows', 'Ana\n'.repeat(MOST_ROWS + 1)],
  ['columns', 'Ana\t'.repeat(MOST_COLUMNS + 1)],
])('too many %s are refused', (_, text) => expect(readClassList(text)).toBe('tooLong'));

test('any text is a table whose names have keys of their own', () =>
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('Name', 'Last', 'Ana', 'Jr.', '1', '"', ' ', ',', ';', '\t', '\n', ' and ')),
      (parts) => {
        const list = readClassList(parts.join(''));
        const keys = candidatesIn(list, list.roles).map(({ key }) => key);
        expect(list.rows.filter(({ length }) => length !== list.roles.length)).toEqual([]);
        expect(new Set(keys).size).toBe(keys.length);
      },
    ),
    { numRuns: 500 },
  ));
