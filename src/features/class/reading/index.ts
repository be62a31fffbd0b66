// Finds results in whatever a teacher pastes.
import { readAssignment } from '../../../state/assignment/assignment';
import type { Assignment } from '../../../state/assignment/assignment';
import { isFurther, runKey, seatKey } from '../../../storage/classes/attempts';
import type { Class } from '../../../storage/classes/types';
import { foldName, isWritten } from '../../../storage/names';
import { directoryOf, tidyName } from '../names';
import type { Directory } from '../names';
import { codeFormatsOf, splitAtCodes } from './codes';
import type { Part, Read, Refused } from './codes';
import { nameOnLine } from './lineName';
import { assignmentLinksIn, linesOf, splitAtLinks } from './links';

export const LONGEST_PASTE = 300_000;
export const MOST_RESULTS = 1000;
const MOST_ASSIGNMENT_LINKS = 50;
/** How much of a line is read on each side of a code. */
const NEAR = 200;

export interface Paste {
  readonly found: readonly Read[];
  readonly refused: readonly Refused[];
  /** Links to assignments themselves. */
  readonly assignments: readonly Assignment[];
}

/** Those that read. */
export const assignmentsIn = (queries: readonly string[]): Assignment[] =>
  [...new Set(queries)].map((query) => readAssignment(query)).flatMap((reading) => (reading.ok ? reading.value : []));

const isText = (part: Part): part is string => typeof part === 'string';

/** In a line, text and codes take turns, with text at both ends. A link is never given a name that it does not have. */
function readsIn(parts: readonly Part[], directory: Directory): Read[] {
  return parts.flatMap((read, place) => {
    if (isText(read) || 'cause' in read) return [];
    const beside = `${String(parts[place - 1]).slice(-NEAR)}\t${String(parts[place + 1]).slice(0, NEAR)}`;
    const isBareAndAlone = parts.length === 3 && !read.name && !read.sender;
    const name = isBareAndAlone ? tidyName(nameOnLine(beside, directory)) : read.name;
    return { ...read, name, context: isWritten(beside) ? tidyName(beside) : undefined };
  });
}

/** A run that stands twice counts once. Under two names, someone has copied it, so the teacher must say whose it is. */
function withoutRepeats(found: readonly Read[], directory: Directory): Read[] {
  const byRun = new Map<string, Read[]>();
  for (const one of found) {
    const key = runKey({ run: one.run, set: one.sets[0] });
    byRun.set(key, [...(byRun.get(key) ?? []), one]);
  }
  return [...byRun.values()].map((copies) => {
    const { marks } = copies.reduce((best, one) => (isFurther(one, best) ? one : best));
    const meaningOf = ({ name }: Read): string => directory.named(name).map(seatKey).join() || foldName(name);
    const signed = copies.filter(({ name }) => isWritten(name));
    const first = signed.find(({ sender }) => sender) ?? signed.at(0) ?? copies[0];
    if (new Set(signed.map(meaningOf)).size <= 1) return { ...first, marks };
    const context = [...new Set(signed.map(({ name }) => name))].join(' / ');
    return { run: first.run, sets: first.sets, marks, name: '', context };
  });
}

/** A bare code may be for any `known` assignment, or for one that a link in the text names. */
export function readPaste(
  text: string,
  known: readonly Assignment[],
  classes: readonly Class[],
): Paste | 'tooMuch' | 'tooMany' {
  if (text.length > LONGEST_PASTE) return 'tooMuch';
  const assignments = assignmentsIn([...new Set(assignmentLinksIn(text))].slice(0, MOST_ASSIGNMENT_LINKS));
  const linked = linesOf(text).map(splitAtLinks);
  const sets = linked.flat().flatMap((part) => (!isText(part) && 'sets' in part ? part.sets : []));
  if (sets.length > MOST_RESULTS) return 'tooMany';

  const formats = codeFormatsOf([...known, ...assignments, ...assignmentsIn(sets)]);
  const lines = linked.map((parts) => parts.flatMap((part) => (isText(part) ? splitAtCodes(part, formats) : part)));
  if (lines.reduce((count, { length }) => count + (length - 1) / 2, 0) > MOST_RESULTS) return 'tooMany';

  const directory = directoryOf(classes);
  const found = lines.flatMap((parts) => readsIn(parts, directory));
  return {
    found: withoutRepeats(found, directory),
    refused: lines.flat().flatMap((part) => (!isText(part) && 'cause' in part ? part : [])),
    assignments,
  };
}
