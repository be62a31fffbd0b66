import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { readAssignment } from '../../../src/state/assignment/assignment';
import { formatCode, resultRoute } from '../../../src/state/assignment/code';

export const MARKUP = `<img src=x onerror="alert(1)"> & </iframe>'s`;

/** Ids from every theme in turn, hardest first. */
export function puzzleIds(count) {
  const idAt = (index) => puzzlesOf(THEMES[index % THEMES.length]).at(-1 - Math.floor(index / THEMES.length)).id;
  return Array.from({ length: count }, (_, index) => idAt(index));
}

/** With no `by`, it is a link of an earlier release. */
export function linkFor(query, name, run, marks, by, count) {
  const assignment = readAssignment(query).value;
  return resultRoute(assignment, formatCode(assignment, { run, marks }), { name, by, try: count });
}

export const codeFor = (query, run, marks) => linkFor(query, '', run, marks).split('=').at(-1);
