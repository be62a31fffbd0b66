// Finds results in whatever a teacher pastes.
import { readAssignment } from '../../../state/assignment/assignment';
import type { Assignment } from '../../../state/assignment/assignment';
import { foldName } from '../../../storage/names';
import { isFurther, runKey } from '../../../storage/records/classes';
import type { Class } from '../../../storage/records/classes';
import { directoryOf } from '../names';
import type { Directory, Seat } from '../names';
import { codeFormatsOf, splitAtCodes } from './codes';
import type { Part, Read, Refused } from './codes';
import { assignmentLinksIn, linesOf, splitAtLinks } from './links';
import { cluesFor } from './near';
import type { Clue, Surroundings } from './near';

export const LONGEST_PASTE = 300_000;
export const MOST_RESULTS = 1000;
const MOST_ASSIGNMENT_LINKS = 50;
/** How far from a code a name is looked for. */
const NEAR = { characters: 200, lines: 8 };

export interface Found extends Read {
  /** The pupils whom its name fits. */
  readonly seats: readonly Seat[];
  /** The text that it stood in, for the teacher to know it by. */
  readonly context?: string;
}

export interface Paste {
  readonly found: readonly Found[];
  readonly refused: readonly Refused[];
  /** Links to assignments themselves. */
  readonly assignments: readonly Assignment[];
}

/** Those that read. */
export const assignmentsIn = (queries: readonly string[]): Assignment[] =>
  [...new Set(queries)].map((query) => readAssignment(query)).flatMap((reading) => (reading.ok ? reading.value : []));

const isText = (part: Part): part is string => typeof part === 'string';

/** In each line, text and codes take turns, with text at both ends. */
function surroundingsIn(lines: readonly Part[][]): (Surroundings & { read: Read | Refused })[] {
  function plainLines(from: number, step: number): string[] {
    const plain = [];
    for (let at = from + step; lines[at]?.length === 1 && plain.length < NEAR.lines; at += step)
      plain.push(String(lines[at][0]).slice(0, NEAR.characters));
    return plain;
  }
  return lines.flatMap((parts, at) => {
    if (parts.length === 1) return [];
    const [above, below] = [plainLines(at, -1), plainLines(at, 1)];
    const isCodeFirst = !/\p{L}/u.test(String(parts[0]));
    return parts.flatMap((read, place) => {
      if (isText(read)) return [];
      const before = String(parts[place - 1]).slice(-NEAR.characters);
      const after = String(parts[place + 1]).slice(0, NEAR.characters);
      if (parts.length === 3) return { read, beside: `${before}\t|\t${after}`, above, below };
      return { read, beside: isCodeFirst ? after : before, above: [], below: [] };
    });
  });
}

/** A link's own name counts first. The text around it can only say which of two it means, or who a nickname is. */
function named(read: Read, directory: Directory, hasList: boolean, clue?: Clue): Found {
  if (!read.name) return { ...read, name: clue?.name ?? '', seats: clue?.seats ?? [] };
  const [own, near] = [directory.find(read.name), clue?.seats ?? []];
  const both = own.filter((seat) => near.includes(seat));
  if (own.length === 0) return { ...read, seats: hasList ? near : [] };
  return { ...read, seats: both.length > 0 ? both : own };
}

/** A run that stands twice counts once. Under two names, someone has copied it, so the teacher must say whose it is. */
function withoutRepeats(found: readonly Found[]): Found[] {
  const byRun = new Map<string, Found[]>();
  for (const one of found) {
    const key = runKey({ run: one.run, set: one.sets[0] });
    byRun.set(key, [...(byRun.get(key) ?? []), one]);
  }
  return [...byRun.values()].map((copies) => {
    const { marks } = copies.reduce((best, one) => (isFurther(one, best) ? one : best));
    const signed = new Map(
      copies.filter(({ name }) => name).map((one) => [one.seats.length === 1 ? one.seats[0] : foldName(one.name), one]),
    );
    const [first = copies[0], ...others] = signed.values();
    if (others.length === 0) return { ...first, marks };
    return { ...first, marks, name: '', seats: [], context: [first, ...others].map(({ name }) => name).join(' / ') };
  });
}

/** A bare code may be for any `known` assignment, or for one that a link in the text names. */
export function readPaste(
  text: string,
  known: readonly Assignment[],
  classes: readonly Class[],
  hasList: boolean,
): Paste | 'tooMuch' | 'tooMany' {
  if (text.length > LONGEST_PASTE) return 'tooMuch';
  const assignments = assignmentsIn([...new Set(assignmentLinksIn(text))].slice(0, MOST_ASSIGNMENT_LINKS));
  const linked = linesOf(text).map(splitAtLinks);
  const sets = linked.flat().flatMap((part) => (!isText(part) && 'sets' in part ? part.sets : []));
  if (sets.length > MOST_RESULTS) return 'tooMany';

  const formats = codeFormatsOf([...known, ...assignments, ...assignmentsIn(sets)]);
  const lines = linked.map((parts) => parts.flatMap((part) => (isText(part) ? splitAtCodes(part, formats) : part)));
  if (lines.reduce((count, { length }) => count + (length - 1) / 2, 0) > MOST_RESULTS) return 'tooMany';

  const [all, directory] = [surroundingsIn(lines), directoryOf(classes)];
  const clues = cluesFor(all, directory);
  const found = all.flatMap(({ read, beside, above }, place) => {
    const context = beside.replace(/[\s|]+/g, ' ').trim() || above.at(0);
    return 'cause' in read ? [] : { ...named(read, directory, hasList, clues[place]), context };
  });
  return {
    found: withoutRepeats(found),
    refused: all.flatMap(({ read }) => ('cause' in read ? read : [])),
    assignments,
  };
}
