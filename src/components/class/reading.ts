// Finds results in whatever a teacher opens, pastes, types or scans.
import { readQuery } from '../../engine/core';
import { formatAssignment, readAssignment } from '../sets/assignment';
import type { Assignment } from '../sets/assignment';
import { isWhole, parseCode, tidyCode } from '../sets/code';
import type { CodeError } from '../sets/code';
import { LONGEST_NAME } from '../sets/runs';
import type { Row } from './record';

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

const nameIn = (text: string): string =>
  text.replace(/^[\s\p{P}\d>]*[\s\p{P}>]|[\s,;:=|(\p{Pd}"]+$/gu, '').replace(/[\t,;"]+/g, ' ');

/** The codes on one line, each with the words before it as its name. One alone may have its name after it. */
function readLine(line: string, known: readonly Assignment[]): (Row | Refused)[] {
  const words = [...line.matchAll(WORD)].map(({ 0: word, index }) => ({
    code: tidyCode(word),
    from: index,
    to: index + word.length,
  }));
  const found: (Row | Refused)[] = [];
  let done = 0;
  const refuseIn = (text: string): void => {
    const [code] = LIKE_A_CODE.exec(text) ?? [];
    const read = code && readCode(known[0], code, '');
    if (read) found.push({ cause: 'cause' in read ? read.cause : 'mistyped', text: text.trim() });
  };

  for (const [first, { from }] of words.entries()) {
    for (let [last, code] = [first, '']; from >= done && last < words.length && code.length < LONGEST_CODE; last++) {
      code += words[last].code;
      if (code.length < SHORTEST_CODE || !isWhole(code)) continue;
      const [before, after] = [line.slice(done, from), line.slice(words[last].to)];
      const name = LIKE_A_CODE.test(before)
        ? ''
        : nameIn(before) || (done > 0 || LIKE_A_CODE.test(after) ? '' : nameIn(after));
      const row = known.map((assignment) => readCode(assignment, code, name)).find((read) => !('cause' in read));
      if (!row) continue;
      refuseIn(before);
      found.push(row);
      done = words[last].to;
    }
  }
  refuseIn(line.slice(done));
  return found;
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
    .split(/[\r\n]+/);
  const reads = [...linked, ...lines.flatMap((line) => readLine(line, all))];
  return {
    rows: reads.flatMap((read) => ('cause' in read ? [] : read)),
    refused: reads.flatMap((read) => ('cause' in read ? read : [])),
    assignments,
  };
}
