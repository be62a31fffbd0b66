// Two questions on each core rule, in two forms that ask the same things of other boards. Printed codes depend on them.
import { parsePosition, presets } from '../engine/core';
import type { Exercise, Goal } from '../tutor';
import type { Skill } from './skills';

export const FORMS = ['a', 'b'] as const;
export type Form = (typeof FORMS)[number];

export const PASS_MARK = 8;

type Version = readonly [position: string, goal: Goal];

// prettier-ignore
const QUESTIONS: readonly ({ readonly skill: Skill } & Readonly<Record<Form, Version>>)[] = [
  { skill: 'setup', a: ['4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'ownStore' }], b: ['3.5.2.4.4.3.3-4.2.5.3.4.3.3-a', { kind: 'ownStore' }] },
  { skill: 'setup', a: ['4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'facingPit', pit: 5 }], b: ['4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'facingPit', pit: 3 }] },
  // Past the reader's store, and then past the other one.
  { skill: 'sow', a: ['2.4.3.1.5.3.5-3.2.4.5.3.4.4-a', { kind: 'landing', pit: 5 }], b: ['4.2.1.5.3.2.6-2.5.3.4.4.3.4-a', { kind: 'landing', pit: 4 }] },
  { skill: 'sow', a: ['2.3.1.2.3.9.6-3.2.4.1.3.2.7-a', { kind: 'landing', pit: 6 }], b: ['3.1.2.4.10.2.5-2.3.1.4.2.3.6-a', { kind: 'landing', pit: 5 }] },
  { skill: 'extra', a: ['2.3.6.3.5.4.3-4.2.5.3.1.4.3-a', { kind: 'extraTurn' }], b: ['3.5.2.6.4.3.2-3.4.2.5.3.2.4-a', { kind: 'extraTurn' }] },
  { skill: 'extra', a: ['3.2.4.5.1.3.5-4.3.2.5.3.4.4-a', { kind: 'nextTurn', pit: 4 }], b: ['2.4.6.1.3.2.6-3.5.2.4.2.3.5-a', { kind: 'nextTurn', pit: 3 }] },
  { skill: 'capture', a: ['1.3.5.4.0.2.7-3.5.2.4.3.2.7-a', { kind: 'capture' }], b: ['1.4.2.5.4.0.7-4.3.2.5.3.2.6-a', { kind: 'capture' }] },
  // The last stone falls in an empty pit of the other row.
  { skill: 'capture', a: ['3.2.4.3.5.2.6-2.4.0.3.5.3.6-a', { kind: 'outcome', pit: 5 }], b: ['2.3.1.5.4.3.7-3.0.4.2.5.3.6-a', { kind: 'outcome', pit: 4 }] },
  { skill: 'end', a: ['0.0.0.0.0.2.22-1.3.0.2.0.1.17-a', { kind: 'nextTurn', pit: 6 }], b: ['0.0.0.0.0.3.20-2.1.0.0.3.1.18-a', { kind: 'nextTurn', pit: 6 }] },
  { skill: 'end', a: ['0.0.0.0.0.1.21-2.0.3.0.0.2.19-a', { kind: 'score', pit: 6 }], b: ['0.0.0.0.0.1.22-0.3.0.1.2.0.19-a', { kind: 'score', pit: 6 }] },
];

export const checkSkills = (form: string): { id: string; skill: Skill }[] =>
  QUESTIONS.map(({ skill }, index) => ({ id: `check-${form}-${index + 1}`, skill }));

export const checkQuestions = (form: Form): Exercise[] =>
  checkSkills(form).flatMap(({ id }, index) => {
    const [text, goal] = QUESTIONS[index][form];
    const position = parsePosition(text);
    return position.ok ? { id, position: position.value, rules: presets.standard, goal } : [];
  });
