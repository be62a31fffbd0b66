// Finds results in whatever a teacher opens, pastes, types or scans.
import { formatAssignment, readAssignment } from '../../../components/assignments/assignment';
import type { Assignment } from '../../../components/assignments/assignment';
import { isWhole, parseCode, tidyCode } from '../../../components/assignments/code';
import type { CodeError } from '../../../components/assignments/code';
import { LONGEST_NAME } from '../../../components/assignments/runs';
import { readQuery } from '../../../engine/core';
import type { Row } from '../../../storage/records/classes';

export const LONGEST_PASTE = 300_000;

export interface Refused {
  readonly cause: CodeError | 'cutLink' | 'changedLink';
  /** What was refused, as it was given. */
  readonly text: string;
}

export interface Found {
  readonly rows: readonly Row[];
  readonly refused: readonly Refused[];
  /** Links to assignments themselves. */
  readonly assignments: readonly Assignment[];
}

export const tidyName = (name: string): string => [...name.replace(/\s+/g, ' ').trim()].slice(0, LONGEST_NAME).join('');

export function readCode(assignment: Assignment, text: string, name: string): Row | Refused {
  const coded = parseCode(assignment, text);
  if (typeof coded === 'string') return { cause: coded, text };
  return { id: coded.run, set: formatAssignment(assignment), name: tidyName(name), marks: coded.marks };
}

function readLink(text: string, fragment: string): Row | Refused {
  const query = readQuery(fragment);
  const [assignment, code] = [readAssignment(fragment), query.get('code')?.[0]];
  if (!code) return { cause: 'cutLink', text };
  const read = assignment.ok ? readCode(assignment.value, code, query.get('name')?.[0] ?? '') : undefined;
  return read && !('cause' in read) ? read : { cause: read?.cause === 'cut' ? 'cutLink' : 'changedLink', text };
}

const RESULT_LINK =
  /(?:https?:\/\/[^\s#]{0,300}?)?\/teachers\/class\/?(?:\?[^\s#]{0,300})?#([^\s#]*?\bcode=[a-z\d]*|[^\s#]*)/gi;
const ASSIGNMENT_LINK = /\/set\/?\?([^\s#"<>]*[^\s#"<>.,;)])/gi;
const ANY_LINK = /https?:\/\/\S+/gi;
const WORD = /[\p{L}\p{N}]+/gu;
/** Groups of four or one long word, with a digit early on. */
const LIKE_A_CODE = /\b(?=[a-z -]{0,8}\d)(?:(?:[a-z\d]{4}[ -]){2,}[a-z\d]{1,4}|[a-z\d]{11,})\b/i;
const [SHORTEST_CODE, LONGEST_CODE] = [11, 80];

/** Mail programs escape a link's `&`, and wrap whole links in their own. */
const unwrap = (text: string): string =>
  text
    .replace(/&amp;/g, '&')
    .replace(/%2Fteachers%2Fclass[^\s&]+/gi, (link) => ` ${new URLSearchParams(`link=${link}`).get('link')} `);

/** In a chat, what follows the sender's name and a colon is their message. */
const nameIn = (text: string): string =>
  text
    .replace(/^[\s\p{P}\d>]*[\s\p{P}>]|[\s,;:=|(\p{Pd}"]+$/gu, '')
    .replace(/^(name|nombre)\s*:\s*|:.*/gi, '')
    .replace(/[\t,;"]+/g, ' ');

/** The codes on one line, and the text before, between and after them. */
function splitLine(line: string, known: readonly Assignment[]): { rows: Row[]; gaps: string[] } {
  const words = [...line.matchAll(WORD)].map(({ 0: word, index }) => ({
    code: tidyCode(word),
    from: index,
    to: index + word.length,
  }));
  const [rows, gaps]: [Row[], string[]] = [[], []];
  let done = 0;
  for (const [first, { from }] of words.entries()) {
    for (let [last, code] = [first, '']; from >= done && last < words.length && code.length < LONGEST_CODE; last++) {
      code += words[last].code;
      if (code.length < SHORTEST_CODE || !isWhole(code)) continue;
      const row = known.map((assignment) => readCode(assignment, code, '')).find((read) => 'id' in read);
      if (!row) continue;
      rows.push(row);
      gaps.push(line.slice(done, from));
      done = words[last].to;
    }
  }
  return { rows, gaps: [...gaps, line.slice(done)] };
}

/** Names stand before their codes, or after them on a line that begins with one. */
function readLine(line: string, known: readonly Assignment[]): (Row | Refused)[] {
  const { rows, gaps } = splitLine(line, known);
  const codes = gaps.map((gap) => LIKE_A_CODE.exec(gap)?.[0]);
  const names = gaps.map((gap, index) => (codes[index] ? '' : nameIn(gap)));
  const shift = names[0] || codes[0] || (rows.length > 1 && !names.at(-1)) ? 0 : 1;
  return gaps.flatMap((gap, index): (Row | Refused)[] => {
    const code = codes[index];
    const read = code && readCode(known[0], code, '');
    return [
      ...(read ? [{ cause: 'cause' in read ? read.cause : 'mistyped', text: gap.trim() } as const] : []),
      ...(index < rows.length ? [{ ...rows[index], name: tidyName(names[index + shift]) }] : []),
    ];
  });
}

/** Where names and codes have lines of their own, turn about, this joins each pair. */
function pairLines(lines: readonly string[]): readonly string[] {
  const kinds = lines.map((line) => (isWhole(tidyCode(line)) ? 'c' : LIKE_A_CODE.test(line) ? 'x' : 'n'));
  const pairs = /^(n{0,9}?)(?:nc){2,}$|^(?:cn){2,}$/.exec(kinds.join(''));
  const start = pairs?.[1]?.length ?? 0;
  return pairs
    ? lines.slice(start).flatMap((line, index) => (index % 2 ? `${lines[start + index - 1]}\t${line}` : []))
    : lines;
}

/** A bare code may be for any `known` assignment, or one that a link in the text names. A refusal is about the first. */
export function readResults(pasted: string, known: readonly Assignment[]): Found {
  const text = unwrap(pasted);
  const assignmentsIn = (queries: readonly string[]): Assignment[] =>
    [...new Set(queries)].map((query) => readAssignment(query)).flatMap((reading) => (reading.ok ? reading.value : []));
  const linked = [...text.matchAll(RESULT_LINK)].map(([link, fragment]) => readLink(link, fragment));
  const assignments = assignmentsIn([...text.matchAll(ASSIGNMENT_LINK)].map(([, query]) => query));
  const all = [...assignments, ...known, ...assignmentsIn(linked.flatMap((read) => ('set' in read ? read.set : [])))];
  const lines = text
    .replace(RESULT_LINK, '\n')
    .replace(ANY_LINK, '\n')
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
  const reads = [...linked, ...pairLines(lines).flatMap((line) => readLine(line, all))];
  return {
    rows: reads.flatMap((read) => ('cause' in read ? [] : read)),
    refused: reads.flatMap((read) => ('cause' in read ? read : [])),
    assignments,
  };
}
