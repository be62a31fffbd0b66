import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALPHABET } from '../../../src/content/marks';
import { skills } from '../../../src/content/skills';
import { itemsOf } from '../../../src/state/assignment/assignment';
import { formatCode, inGroups, parseCode, resultOf } from '../../../src/state/assignment/code';
import released from '../../released/codes.json';
import { cards, named } from '../support/cards';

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
