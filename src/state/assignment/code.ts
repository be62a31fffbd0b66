// The result code. It is written on paper, so its format is permanent: see docs/reference.md.
import { hashOf } from '../../content/hash';
import { ALPHABET, outcomeOfMark } from '../../content/marks';
import type { Outcome } from '../../content/marks';
import { skills } from '../../content/skills';
import type { Diagnosis } from '../../tutor/diagnosis';
import { formatAssignment, itemsOf } from './assignment';
import type { Assignment, Item } from './assignment';

const LOOK_ALIKES: Readonly<Record<string, string>> = { O: '0', I: '1', L: '1', Z: '2', S: '5', B: '8', U: 'V' };
const BASE = ALPHABET.length;
const [RUN, SEAL, CHECK] = [5, 3, 2];
/** The largest prime that two characters can hold. It shows any one wrong character, and any two swapped. */
const PRIME = 839;

export interface ItemResult {
  readonly outcome: Outcome;
  readonly diagnosis?: Diagnosis;
}

export type CodeError = 'mistyped' | 'cut' | 'tooLong' | 'otherAssignment';

export interface Coded {
  readonly run: string;
  /** One character for each item. */
  readonly marks: string;
}

const diagnosesOf = ({ skill }: Item): readonly Diagnosis[] => skills[skill].diagnoses;

export function markOf(item: Item, { outcome, diagnosis }: ItemResult): string {
  if (outcome === 'first' || outcome === 'skipped') return outcome === 'first' ? '0' : '1';
  const place = diagnosis ? diagnosesOf(item).indexOf(diagnosis) + 1 : 0;
  return ALPHABET[2 + 2 * place + Number(outcome === 'missed')];
}

export function resultOf(item: Item, mark: string): ItemResult {
  return { outcome: outcomeOfMark(mark), diagnosis: diagnosesOf(item)[Math.floor(ALPHABET.indexOf(mark) / 2) - 2] };
}

const spell = (value: number, length: number): string =>
  Array.from({ length }, (_, place) => ALPHABET[Math.floor(value / BASE ** (length - 1 - place)) % BASE]).join('');

export const newRunId = (): string => spell(crypto.getRandomValues(new Uint32Array(1))[0], RUN);

const hashFor = (assignment: Assignment): number => hashOf(`${formatAssignment(assignment)} `);

/** It ties the results to one assignment, and is no secret. */
const sealOf = (assignmentHash: number, body: string): string => spell(hashOf(body, assignmentHash), SEAL);

/** The remainder of a number in the code's base, once this character is written after it. */
export const remainderAfter = (left: number, letter: string): number =>
  (left * BASE + ALPHABET.indexOf(letter)) % PRIME;

/** Of the text as a number with a 1 before it. A whole code leaves 1. */
const remainderOf = (text: string): number => [...text].reduce(remainderAfter, 1);

export function formatCode(assignment: Assignment, { run, marks }: Coded): string {
  const sealed = run + marks + sealOf(hashFor(assignment), run + marks);
  return sealed + spell((PRIME + 1 - remainderOf(`${sealed}00`)) % PRIME, CHECK);
}

export const inGroups = (code: string): string => code.replace(/.{4}(?=.)/g, '$& ');

export const codeLength = (assignment: Assignment): number => RUN + itemsOf(assignment).length + SEAL + CHECK;

export const tidyCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./g, (letter) => LOOK_ALIKES[letter] ?? letter);

/** It is a code, for some assignment. */
export const isWhole = (code: string): boolean =>
  code.length > RUN + SEAL + CHECK && [...code].every((letter) => ALPHABET.includes(letter)) && remainderOf(code) === 1;

/** All that reading an assignment's codes takes. It is worked out once, for trying many. */
export interface CodeFormat {
  readonly set: string;
  readonly length: number;
  readonly hash: number;
}

export const codeFormatOf = (assignment: Assignment): CodeFormat => ({
  set: formatAssignment(assignment),
  length: codeLength(assignment),
  hash: hashFor(assignment),
});

/** For a code that is tidy and whole. */
export const fits = ({ length, hash }: CodeFormat, code: string): boolean =>
  code.length === length && code.slice(-SEAL - CHECK, -CHECK) === sealOf(hash, code.slice(0, -SEAL - CHECK));

export const contentsOf = (code: string): Coded => ({ run: code.slice(0, RUN), marks: code.slice(RUN, -SEAL - CHECK) });

export function parseCode(assignment: Assignment, typed: string): Coded | CodeError {
  const [code, format] = [tidyCode(typed), codeFormatOf(assignment)];
  if (isWhole(code)) return fits(format, code) ? contentsOf(code) : 'otherAssignment';
  if (code.length === format.length) return 'mistyped';
  return code.length < format.length ? 'cut' : 'tooLong';
}

/** Who made a result. */
export interface Signature {
  readonly name: string;
  /** Stands for one learner on one device. */
  readonly by?: string;
  readonly try?: number;
}

/** A link's `by`. It is shorter than the learner's id, for the sake of the QR code. */
export const byOf = (learnerId: string): string => hashOf(learnerId).toString(36);

/** A fragment is never sent to the host, so the name stays in the room. The code is last, to show a link that is cut. */
export function resultRoute(assignment: Assignment, code: string, { name, by, try: count = 1 }: Signature): string {
  const pupil = name.trim() && `${new URLSearchParams({ name: name.trim() })}&`;
  const maker = by ? `&by=${by}&try=${count}` : '';
  return `/teachers/class/#${pupil}${formatAssignment(assignment)}${maker}&code=${code}`;
}
