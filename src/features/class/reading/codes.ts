// Finds the codes of known assignments, typed alone or anywhere in a line.
import type { Assignment } from '../../../state/assignment/assignment';
import { codeFormatOf, contentsOf, fits, isWhole, remainderAfter, tidyCode } from '../../../state/assignment/code';
import type { CodeError, CodeFormat, Coded } from '../../../state/assignment/code';
import type { Arrival } from '../matching';

export interface Read extends Coded {
  /** The assignments that it fits. There is hardly ever more than one. */
  readonly sets: readonly string[];
  /** The name in its link, or the one typed with it. May be empty. */
  readonly name: string;
  /** Only a link has these. */
  readonly sender?: string;
  readonly try?: number;
  /** The pasted line that it stood in, for the teacher to know it by. */
  readonly context?: string;
}

export const arrivalOf = ({ sets: [set], ...rest }: Read): Arrival => ({ ...rest, set });

export interface Refused {
  readonly cause: CodeError | 'cutLink' | 'changedLink';
  /** What was refused, as it was given. */
  readonly text: string;
}

/** By the length of their codes. The first length is that of the assignment on show. */
export type CodeFormats = ReadonlyMap<number, readonly CodeFormat[]>;

/** A link loses the period that ends it, in a mail or in a paste, so a title is tried with and without one. */
function withTitles(assignment: Assignment): Assignment[] {
  const { title } = assignment;
  const titles = title ? [title, title.replace(/\.+$/, ''), `${title}.`] : [title];
  return [...new Set(titles)].map((each) => ({ ...assignment, title: each }));
}

export function codeFormatsOf(known: readonly Assignment[]): CodeFormats {
  const bySet = new Map(
    known
      .flatMap(withTitles)
      .map(codeFormatOf)
      .map((format) => [format.set, format]),
  );
  const formats = new Map([...bySet.values()].map(({ length }): [number, CodeFormat[]] => [length, []]));
  for (const format of bySet.values()) formats.get(format.length)?.push(format);
  return formats;
}

function matchCode(code: string, formats: CodeFormats): Read | undefined {
  const sets = formats.get(code.length)?.flatMap((format) => (fits(format, code) ? format.set : [])) ?? [];
  return sets.length > 0 && isWhole(code) ? { ...contentsOf(code), sets, name: '' } : undefined;
}

export function readCode(text: string, formats: CodeFormats): Read | Refused {
  const code = tidyCode(text);
  if (isWhole(code)) return matchCode(code, formats) ?? { cause: 'otherAssignment', text };
  const [usual] = formats.keys();
  if (code.length === usual) return { cause: 'mistyped', text };
  return { cause: code.length < usual ? 'cut' : 'tooLong', text };
}

/** A line as its text, with each code or link that it holds in its place. */
export type Part = string | Read | Refused;

/** Groups of four or one long word, with a digit early on and a letter, and no mail address. */
const LIKE_A_CODE =
  /\b(?=[a-z -]{0,8}\d)(?=[\d -]{0,20}[a-z])(?:(?:[a-z\d]{4}[ -]){2,20}[a-z\d]{1,4}|[a-z\d]{11,90})\b(?![\w.]{0,40}@)/i;

/** In a line with no code that reads. */
function withNearMiss(line: string, formats: CodeFormats): Part[] {
  const match = LIKE_A_CODE.exec(line);
  if (!match) return [line];
  const read = readCode(match[0], formats);
  const refused = 'cause' in read ? { ...read, text: line.trim() } : read;
  return [line.slice(0, match.index), refused, line.slice(match.index + match[0].length)];
}

export function splitAtCodes(line: string, formats: CodeFormats): Part[] {
  const words = [...line.matchAll(/[\p{L}\p{N}]+/gu)];
  const tidied = new Map([...new Set(words.map(([word]) => word))].map((word) => [word, tidyCode(word)]));
  const pieces = words.map(([word]) => tidied.get(word) ?? '');
  const longest = Math.max(...formats.keys());

  /** The check rules out nearly every run of words, and it is carried along, so a long line takes little time. */
  function codeFrom(first: number): { read: Read; last: number } | undefined {
    for (let [last, length, left] = [first, 0, 1]; last < pieces.length; last++) {
      length += pieces[last].length;
      if (length > longest) break;
      for (const letter of pieces[last]) left = remainderAfter(left, letter);
      const read = left === 1 && formats.has(length) && matchCode(pieces.slice(first, last + 1).join(''), formats);
      if (read) return { read, last };
    }
    return undefined;
  }

  const parts: Part[] = [];
  let done = 0;
  for (const [first, { index }] of words.entries()) {
    const found = index >= done && codeFrom(first);
    if (!found) continue;
    parts.push(line.slice(done, index), found.read);
    done = words[found.last].index + words[found.last][0].length;
  }
  return parts.length > 0 ? [...parts, line.slice(done)] : withNearMiss(line, formats);
}
