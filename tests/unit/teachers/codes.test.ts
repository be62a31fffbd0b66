import { ALPHABET } from '../../../src/content/marks';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readResults } from '../../../src/features/teachers/class/reading';
import { itemsOf, readAssignment } from '../../../src/components/assignments/assignment';
import {
  formatCode,
  inGroups,
  markOf,
  parseCode,
  resultOf,
  resultRoute,
} from '../../../src/components/assignments/code';
import { assignedLessons } from '../../../src/content/assignedLessons';
import { THEMES, idFor } from '../../../src/content/puzzles';
import { skills } from '../../../src/content/skills';
import released from '../../released/codes.json';
import '../support/seed';

const named = (query) => readAssignment(query).value;
const puzzleId = fc
  .tuple(fc.constantFrom(...THEMES), fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 30 }))
  .map((parts) => idFor(...parts));
const title = fc.string({ unit: 'grapheme', maxLength: 12 });
const assignments = fc.oneof(
  fc.record({
    kind: fc.constant('puzzles'),
    ids: fc.uniqueArray(puzzleId, { minLength: 1, maxLength: 60, size: 'max' }),
    title,
  }),
  fc.record({ kind: fc.constant('lessons'), ids: fc.subarray(Object.keys(assignedLessons), { minLength: 1 }), title }),
  fc.constantFrom(named('check=a'), named('check=b')),
);
const resultFor = ({ skill }) =>
  fc.oneof(
    fc.constantFrom({ outcome: 'first' }, { outcome: 'skipped' }),
    fc.record({
      outcome: fc.constantFrom('helped', 'missed'),
      diagnosis: fc.constantFrom(undefined, ...skills[skill].diagnoses),
    }),
  );
const runIds = fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: 5, maxLength: 5 });
const cards = assignments.chain((assignment) =>
  fc.tuple(runIds, fc.tuple(...itemsOf(assignment).map(resultFor))).map(([run, results]) => {
    const marks = itemsOf(assignment)
      .map((item, index) => markOf(item, results[index]))
      .join('');
    return { assignment, run, results, marks, code: formatCode(assignment, { run, marks }) };
  }),
);
const holds = (arbitraries, check, numRuns = 100) => fc.assert(fc.property(...arbitraries, check), { numRuns });

describe('a code', () => {
  test('round-trips, however it is copied down', () => {
    const looks = { 0: 'o', 1: 'l', 2: 'z', 5: 's', 8: 'B', V: 'u' };
    holds([cards], ({ assignment, run, marks, results, code }) => {
      const sloppy = ` ${inGroups(code)
        .replace(/./g, (letter) => looks[letter] ?? letter.toLowerCase())
        .replace(' ', '-')}\n`;
      for (const typed of [code, sloppy]) expect(parseCode(assignment, typed)).toEqual({ run, marks });
      expect(itemsOf(assignment).map((item, index) => resultOf(item, marks[index]))).toEqual(results);
    });
  });

  test('is refused with any one character wrong, or any two swapped', () => {
    holds(
      [cards],
      ({ assignment, code }) => {
        const changed = (changes) => Object.assign([...code], changes).join('');
        const slips = [...code].flatMap((letter, place) => [
          ...[...ALPHABET].map((other) => changed({ [place]: other })),
          ...[...code.slice(0, place)].map((other, earlier) => changed({ [place]: other, [earlier]: letter })),
        ]);
        const causes = slips.filter((slip) => slip !== code).map((slip) => parseCode(assignment, slip));
        expect(new Set(causes)).toEqual(new Set(['mistyped']));
      },
      12,
    );
  });

  test('is refused when cut short, or for another assignment of the same length', () => {
    holds([cards], ({ assignment, code }) => {
      expect(parseCode(assignment, code.slice(0, -1))).toBe('cut');
      for (let length = 0; length < code.length; length++)
        expect(parseCode(assignment, code.slice(0, length))).toBeTypeOf('string');
      expect(parseCode({ ...assignment, title: 'Another' }, code)).toBe('otherAssignment');
    });
  });

  test('has 20 characters for ten items, and room for every misconception', () => {
    expect(formatCode(named('check=a'), { run: '00000', marks: '0'.repeat(10) })).toHaveLength(20);
    for (const { diagnoses } of Object.values(skills)) expect(diagnoses.length).toBeLessThanOrEqual(12);
  });

  test.each(released)('that was printed for $assignment still reads', ({ assignment, code, results }) => {
    const { marks } = parseCode(named(assignment), code);
    const read = itemsOf(named(assignment)).map((item, index) =>
      [item.id, ...Object.values(resultOf(item, marks[index]))].join(' ').trim(),
    );
    expect(read).toEqual(results);
  });
});

describe('pasted text', () => {
  const check = named('check=a');
  const codeOf = (run, assignment = check) => formatCode(assignment, { run, marks: '0030000500' });
  const linkOf = (run, name) => `https://example.org/es${resultRoute(check, codeOf(run), name)}`;
  const read = (text, known = [check]) => {
    const { rows, refused } = readResults(text, known);
    return [...rows.map(({ id, name }) => `${id} ${name}`.trim()), ...refused.map(({ cause }) => cause)];
  };

  test('gives back any link, with its name', () => {
    holds(
      [cards, fc.constantFrom('', 'José Ñ', '=1+1', 'a&code=1 #b', '李 (B)', '🐢')],
      ({ assignment, code, run, marks }, name) => {
        const { rows } = readResults(`See <https://example.org${resultRoute(assignment, code, name)}>.`, [check]);
        expect(rows).toMatchObject([{ id: run, name, marks }]);
      },
    );
  });

  test('finds links as mail leaves them', () => {
    const wrapped = `https://mail.example/?url=${encodeURIComponent(linkOf('CCCCC', 'Zoë B'))}&data=1`;
    const text = `From: x\n> ${linkOf('AAAAA', 'Red')},${linkOf('DDDDD', '').replaceAll('&', '&amp;')}. Thanks!\n${wrapped}`;
    expect(read(text)).toEqual(['AAAAA Red', 'DDDDD', 'CCCCC Zoë B']);
  });

  test('finds codes, and the names beside them', () => {
    const lines = [
      `1. Red Fox: ${inGroups(codeOf('AAAAA'))}`,
      `${codeOf('CCCCC').toLowerCase()}\tBlue`,
      `Ana,${codeOf('DDDDD')}; Bo - ${inGroups(codeOf('EEEEE'))}`,
    ];
    expect(read(`Homework from room 4, 2026-12-01\n${lines.join('\r\n')}`)).toEqual([
      'AAAAA Red Fox',
      'CCCCC Blue',
      'DDDDD Ana',
      'EEEEE Bo',
    ]);
  });

  test.each([
    ['1 Eva, 2 Fay'],
    ['Eva: here is my code 1\nName: Fay 2'],
    ['Room four\nEva\n1\n\nFay\n2\n'],
    ['1\nEva\n2\nFay'],
  ])('gives each code its own name in %j', (layout) => {
    const text = layout.replace(/\d/g, (place) => inGroups(codeOf(place === '1' ? 'AAAAA' : 'CCCCC')));
    expect(read(text)).toEqual(['AAAAA Eva', 'CCCCC Fay']);
  });

  test('names the cause of each refusal, and keeps the rest', () => {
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
  });
});
