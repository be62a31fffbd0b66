// A teacher's own exercise lives in its id, whose form is permanent: see docs/reference.md.
import { PITS, legalMoves, limits, pitOf, presets, settingOf, switches, totalStones } from '../engine/core';
import type { Rules } from '../engine/core';
import { QUESTIONS, isAboutAPit } from '../tutor/posed';
import type { Posed, Question } from '../tutor/posed';
import { hashOf } from './hash';
import type { Skill } from './skills';

/** Side A is to move. */
export interface Made extends Posed {
  /** The teacher's own words. May be empty. */
  readonly line: string;
}

export const LONGEST_LINE = 120;

/** Those that change what a move does. Each is written as its value's place in `switches`. */
const SWITCHES_WRITTEN = ['capture', 'end', 'leftovers', 'sowing', 'extra'] as const;
const COUNT = /[0-9a-y]|z\w\w/g;
const FORM = /^k(\w)([0-6])(\d{5})((?:[0-9a-y]|z\w\w){14})([0-9a-z]*)(\w{3})$/;
/** A line of 120 characters of four bytes each stays under this. */
const LONGEST_ID = 800;

export const tidyLine = (text: string): string =>
  [...text.replace(/[\s\p{Cc}]+/gu, ' ').trim()].slice(0, LONGEST_LINE).join('').trim();

/** Its UTF-8 bytes as one number in base 36, since an id has only digits and letters, and may lose their case. */
function packLine(line: string): string {
  const number = new TextEncoder().encode(line).reduce((sum, byte) => sum * 256n + BigInt(byte), 0n);
  return line && number.toString(36);
}

function unpackLine(packed: string): string {
  const bytes: number[] = [];
  const whole = [...packed].reduce((sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)), 0n);
  for (let left = whole; left > 0n; left /= 256n) bytes.unshift(Number(left % 256n));
  return new TextDecoder().decode(Uint8Array.from(bytes));
}

const checkOf = (body: string): string => (hashOf(body) % 36 ** 3).toString(36).padStart(3, '0');

export function formatMade({ question, pit, rules, position, line }: Made): string {
  const settings = SWITCHES_WRITTEN.map((name) =>
    switches[name].findIndex((value) => value === settingOf(rules, name)),
  );
  const counts = position.board.map((count) =>
    count < 35 ? count.toString(36) : `z${count.toString(36).padStart(2, '0')}`,
  );
  const named = isAboutAPit(question) ? pit : 0;
  const body = `k${QUESTIONS.indexOf(question).toString(36)}${named}${settings.join('')}${counts.join('')}${packLine(tidyLine(line))}`;
  return body + checkOf(body);
}

/** It starts as a teacher's exercise does, though it may be cut short. */
export const looksMade = (id: string): boolean => /^k\d{2}/.test(id);

/** Nothing, unless the id is whole. */
export function parseMade(id: string): Made | undefined {
  const parts = id.length <= LONGEST_ID && FORM.exec(id);
  if (!parts || parts[6] !== checkOf(id.slice(0, -3))) return undefined;
  const [, kind, pit, settings, counts, line] = parts;
  const question = QUESTIONS.at(parseInt(kind, 36));
  const values = SWITCHES_WRITTEN.map((name, at) => [name, switches[name].at(Number(settings[at]))]);
  const board = [...counts.matchAll(COUNT)].map(([count]) => parseInt(count.replace(/^z/, ''), 36));
  if (!question || values.some(([, value]) => !value) || totalStones(board) > limits.stones) return undefined;
  const rules: Rules = { ...presets.standard, ...Object.fromEntries(values) };
  const named = isAboutAPit(question) ? PITS.find((each) => each === Number(pit)) : undefined;
  return { question, pit: named, rules, position: { board, turn: 'a' }, line: tidyLine(unpackLine(line)) };
}

/** Printed result codes depend on this. */
const SKILLS: Readonly<Record<Question, Skill>> = {
  landing: 'sow',
  outcome: 'capture',
  extraTurn: 'extra',
  capture: 'capture',
  biggest: 'capture',
  chain: 'extra',
  defend: 'defend',
  score: 'end',
  win: 'plan',
};

export function skillOfMade({ question, rules, position, pit }: Made): Skill {
  if (rules.sowing === 'relay' && ['landing', 'outcome', 'extraTurn', 'chain'].includes(question)) return 'relay';
  const sown = legalMoves(position, rules).find(({ summary }) => pitOf(summary.from) === pit);
  return question === 'outcome' && sown?.summary.extraTurn ? 'extra' : SKILLS[question];
}
