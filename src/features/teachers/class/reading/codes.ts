// Finds the codes of known assignments, typed alone or anywhere in a line.
import type { Assignment } from '../../../../components/assignments/assignment';
import { contentsOf, fits, isWhole, lockOf, remainderAfter, tidyCode } from '../../../../components/assignments/code';
import type { CodeError, Coded, Lock } from '../../../../components/assignments/code';

export interface Read extends Coded {
  /** The assignments that it fits. There is hardly ever more than one. */
  readonly sets: readonly string[];
  /** The name in its link, or the one typed with it. May be empty. */
  readonly name: string;
}

export interface Refused {
  readonly cause: CodeError | 'cutLink' | 'changedLink';
  /** What was refused, as it was given. */
  readonly text: string;
}

/** By the length of their codes. The first length is that of the assignment on show. */
export type Locks = ReadonlyMap<number, readonly Lock[]>;

/** A link loses the period that ends it, in a mail or in a paste, so a title is tried with and without one. */
function withTitles(assignment: Assignment): Assignment[] {
  const { title } = assignment;
  const titles = title ? [title, title.replace(/\.+$/, ''), `${title}.`] : [title];
  return [...new Set(titles)].map((each) => ({ ...assignment, title: each }));
}

export function locksOf(known: readonly Assignment[]): Locks {
  const bySet = new Map(
    known
      .flatMap(withTitles)
      .map(lockOf)
      .map((lock) => [lock.set, lock]),
  );
  const locks = new Map([...bySet.values()].map(({ length }): [number, Lock[]] => [length, []]));
  for (const lock of bySet.values()) locks.get(lock.length)?.push(lock);
  return locks;
}

function unlock(code: string, locks: Locks): Read | undefined {
  const sets = locks.get(code.length)?.flatMap((lock) => (fits(lock, code) ? lock.set : [])) ?? [];
  return sets.length > 0 && isWhole(code) ? { ...contentsOf(code), sets, name: '' } : undefined;
}

export function readCode(text: string, locks: Locks): Read | Refused {
  const code = tidyCode(text);
  if (isWhole(code)) return unlock(code, locks) ?? { cause: 'otherAssignment', text };
  const [usual] = locks.keys();
  if (code.length === usual) return { cause: 'mistyped', text };
  return { cause: code.length < usual ? 'cut' : 'tooLong', text };
}

/** A line as its text, with each code or link that it holds in its place. */
export type Part = string | Read | Refused;

/** Groups of four or one long word, with a digit early on and a letter, and no mail address. */
const LIKE_A_CODE =
  /\b(?=[a-z -]{0,8}\d)(?=[\d -]{0,20}[a-z])(?:(?:[a-z\d]{4}[ -]){2,20}[a-z\d]{1,4}|[a-z\d]{11,90})\b(?![\w.]{0,40}@)/i;

/** In a line with no code that reads. */
function withNearMiss(line: string, locks: Locks): Part[] {
  const match = LIKE_A_CODE.exec(line);
  if (!match) return [line];
  const read = readCode(match[0], locks);
  const refused = 'cause' in read ? { ...read, text: line.trim() } : read;
  return [line.slice(0, match.index), refused, line.slice(match.index + match[0].length)];
}

export function splitAtCodes(line: string, locks: Locks): Part[] {
  const words = [...line.matchAll(/[\p{L}\p{N}]+/gu)];
  const tidied = new Map([...new Set(words.map(([word]) => word))].map((word) => [word, tidyCode(word)]));
  const pieces = words.map(([word]) => tidied.get(word) ?? '');
  const longest = Math.max(...locks.keys());

  /** The check rules out nearly every run of words, and it is carried along, so a long line takes little time. */
  function codeFrom(first: number): { read: Read; last: number } | undefined {
    for (let [last, length, left] = [first, 0, 1]; last < pieces.length; last++) {
      length += pieces[last].length;
      if (length > longest) break;
      for (const letter of pieces[last]) left = remainderAfter(left, letter);
      const read = left === 1 && locks.has(length) && unlock(pieces.slice(first, last + 1).join(''), locks);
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
  return parts.length > 0 ? [...parts, line.slice(done)] : withNearMiss(line, locks);
}
