import fc from 'fast-check';
import { assignedLessons } from '../../../src/content/assignedLessons';
import { ALPHABET } from '../../../src/content/marks';
import { THEMES, idFor } from '../../../src/content/puzzles';
import { skills } from '../../../src/content/skills';
import { itemsOf, readAssignment } from '../../../src/state/assignment/assignment';
import { formatCode, markOf } from '../../../src/state/assignment/code';
import './seed';

export const named = (query) => readAssignment(query).value;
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
export const cards = assignments.chain((assignment) =>
  fc.tuple(runIds, fc.tuple(...itemsOf(assignment).map(resultFor))).map(([run, results]) => {
    const marks = itemsOf(assignment)
      .map((item, index) => markOf(item, results[index]))
      .join('');
    return { assignment, run, results, marks, code: formatCode(assignment, { run, marks }) };
  }),
);
