import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directoryOf } from '../../../src/features/class/names';
import { readPaste } from '../../../src/features/class/reading';
import { codeFormatsOf, readCode } from '../../../src/features/class/reading/codes';
import { formatCode, inGroups, resultRoute } from '../../../src/state/assignment/code';
import { cards, named } from '../support/cards';
import { NO_CLASSES, listed, nameAt } from '../support/classes';

const check = named('check=a');
const codeOf = (run, assignment = check) => formatCode(assignment, { run, marks: '0030000500' });
const linkOf = (run, name) => `https://example.org/es${resultRoute(check, codeOf(run), { name })}`;
const RUNS = ['AAAAA', 'CCCCC', 'DDDDD'];
/** Each `#1` is a code. */
const filled = (layout) => layout.replace(/#([123])/g, (_, place) => inGroups(codeOf(RUNS[place - 1])));

function read(text, data = NO_CLASSES) {
  const { found, refused } = readPaste(text, [check], data.classes);
  const fitting = (name) => directoryOf(data.classes).named(name);
  const who = ({ name }) =>
    fitting(name)
      .map((seat) => nameAt(data, seat))
      .join(' or ') || name;
  return [...found.map((one) => `${one.run} ${who(one)}`.trim()), ...refused.map(({ cause }) => cause)];
}

describe('a bare code', () => {
  const data = listed({ 5: ['Ana Ruiz', 'Ana Torres', 'Chi Tran', 'Will Pérez', 'Bo Li', 'May Chen'] });

  test.each([
    '3/4/26, 1:20 PM - Ana Ruiz: #1\n3/4/26, 1:21 PM - Chi Tran: I will send it #2',
    '[4/3/26, 13:20:01] ANA RUIZ: #1\n[4/3/26, 13:20:09] chi tran: #2',
    'Time,Email,Id,Name,Code\r\n"3/4/2026 9:01:02",a1@school.org,202600001234,"Ruiz, Ana",#1\r\n"3/4/2026 9:01:07",c2@school.org,202600001235,"Tran, Chi",#2',
    'Ruiz\tAna\t#1\nLi\tBo\t\nTran\tChi\t#2',
    '1. Ana Ruiz, #1\n#2 Chi',
  ])('has the listed name on its line in %j', (layout) => {
    expect(read(filled(layout), data)).toEqual(['AAAAA Ana Ruiz', 'CCCCC Chi Tran']);
  });

  test.each([
    ['Ana: #1', 'AAAAA Ana Ruiz or Ana Torres'],
    ['Bo: I worked with Ana Ruiz, my code is #1', 'AAAAA Bo Li'],
    ['Ben: I worked with Ana Ruiz, my code is #1', 'AAAAA'],
    ['Chi Nguyen: #1', 'AAAAA'],
    ['Maria Ruiz: #1', 'AAAAA'],
    ['Chen: #1', 'AAAAA'],
    ['Bo Li\n#1\nChi Tran', 'AAAAA'],
    ['Bo Li: Chi Tran: #1', 'AAAAA'],
    ['[3 May 2026, 09:01] Kit: #1', 'AAAAA'],
    ['May 3, 9:01 - May: #1', 'AAAAA May Chen'],
    ['Bo Li: #1\nChi Tran: #1', 'AAAAA'],
    ['Bo Li: #1\nbo: #1', 'AAAAA Bo Li'],
    ['I will send it now #1', 'AAAAA'],
    ['will perez #1', 'AAAAA Will Pérez'],
    [`Ana Torres: ${linkOf('AAAAA', 'Bo')}`, 'AAAAA Bo Li'],
    [`Ana Torres: ${linkOf('AAAAA', '🐢')}`, 'AAAAA 🐢'],
  ])('is not guessed at in %j', (layout, expected) => expect(read(filled(layout), data)).toEqual([expected]));

  test('has no name if its line has another code, or the name is on no list', () => {
    expect([read(filled('#1 Ana Ruiz, #2 Chi'), data), read(filled('Eva Ruiz: #1'))]).toEqual([
      ['AAAAA', 'CCCCC'],
      ['AAAAA'],
    ]);
  });
});

/** As versions 2 and 3 of Proofpoint's mail filter write a link. */
const dashed = (link) =>
  `https://filter.example/v2/url?u=${link.replace(/[^\w./]|_/g, (each) => `-${each.charCodeAt(0).toString(16).toUpperCase()}`).replaceAll('/', '_')}&d=DwMFaQ&e=`;
function starred(link) {
  const stars = link.replace(/[#+%*]+/g, ({ length }) => (length > 1 ? `**${'ABCDEFGH'[length - 2]}` : '*'));
  return `https://filter.example/v3/__${stars}__;${Buffer.from(link.match(/[#+%*]/g).join('')).toString('base64url')}!!Ab3dE!x9Qz$`;
}

test('any link is found with its name: plain, wrapped, quoted, redirected or rewritten', () => {
  const ways = [
    dashed,
    starred,
    (link) => link.replace('#', '*'),
    (link) => link.replace('#', '-23'),
    (link) => `See <${link}>.`,
    (link) => `Mine: ${link.replaceAll('&', '&amp;')}. Thanks!`,
    (link) => `Hello\r\n${link.replace(/.{76}/g, '$&\r\n')}\r\nThanks`,
    (link) => `> It is at ${link}`.replace(/.{74}/g, '$&\n> '),
    (link) => `https://mail.example/?url=${encodeURIComponent(link)}&data=05%7C02%7Cab12cd34ef56gh78`,
    (link) =>
      `https://mail.example/url?q=${encodeURIComponent(link).replaceAll('%2F', '/')}&sa=D`.replace(/.{76}/g, '$&\n'),
    (link) => `https://a.example/?u=${encodeURIComponent(`https://b.example/?u=${encodeURIComponent(link)}`)}`,
  ];
  const names = fc.constantFrom('', 'José Ñ', '=1+1', 'a&code=1 #b', '李 (B)', '🐢');
  fc.assert(
    fc.property(cards, names, fc.constantFrom(...ways), ({ assignment, code, run, marks }, name, way) => {
      const text = way(`https://example.org${resultRoute(assignment, code, { name, by: 'k3', try: 2 })}`);
      const { found, refused } = readPaste(text, [check], []);
      expect([found, refused]).toMatchObject([
        [{ run, marks, name, sender: expect.stringMatching(/^k3 /), try: 2 }],
        [],
      ]);
    }),
    { numRuns: 300 },
  );
});

test('each refusal has its cause, and the rest is kept', () => {
  const link = linkOf('AAAAA', 'Red');
  const other = codeOf('EEEEE', named('check=b'));
  const bad = [
    link.slice(0, -3),
    link.slice(0, -30),
    link.replace('check=a', 'check=b'),
    inGroups(codeOf('CCCCC').replace('C', 'D')),
    codeOf('DDDDD').slice(0, 16),
    other,
  ];
  expect(read([...bad, link].join('\n'))).toEqual([
    'AAAAA Red',
    'cutLink',
    'cutLink',
    'changedLink',
    'mistyped',
    'cut',
    'otherAssignment',
  ]);
  expect(read(`https://example.org/set/?check=b\n${other}`)).toEqual(['EEEEE']);
  expect(readPaste('a'.repeat(300_001), [check], [])).toBe('tooMuch');
  expect(readPaste(`${codeOf('AAAAA')}\n`.repeat(1001), [check], [])).toBe('tooMany');
});

describe('a typed code', () => {
  const titled = (title) => ({ ...check, title });

  test.each([
    ['Do it.', 'Do it.'],
    ['Do it.', 'Do it'],
    ['Do it', 'Do it.'],
  ])('for %j is found from %j, among other assignments', (own, known) => {
    const formats = codeFormatsOf([named('puzzles=w101'), check, titled(known)]);
    expect(readCode(codeOf('AAAAA', titled(own)).toLowerCase(), formats).sets).toEqual([
      `check=a&title=${own.replace(' ', '+')}`,
    ]);
  });

  test('that fits two assignments names both', () => {
    const code = codeOf('AAAAA');
    let number = 0;
    while (codeOf('AAAAA', titled(`No ${number}`)) !== code) number++;
    expect(readCode(code, codeFormatsOf([check, titled(`No ${number}`)])).sets).toEqual([
      'check=a',
      `check=a&title=No+${number}`,
    ]);
  });
});
