// Reads a class list as a table, with a first guess at its columns and its pupils for the teacher to confirm.
import { foldName } from '../../../storage/names';
import type { Name } from '../names';
import { guessRoles, idColumns, isLikeName } from './columns';
import { findHeader, isAddedRow, isNameHeading } from './headers';
import { bareName, isSuffix, nameIn, pupilColumns } from './name';
import type { Role } from './name';
import { splitList } from './split';
import type { Row, Split } from './split';

/** In a class, however many lists it came from. */
export const MOST_PUPILS = 500;
export const LONGEST_LIST = 1_000_000;
export const MOST_ROWS = 10_000;
export const MOST_COLUMNS = 1000;
/** Those that a row is compared with. Only a wrong column has more. */
const MOST_NAMESAKES = 10;

export interface ClassList {
  readonly rows: readonly Row[];
  /** Its place among the rows, or -1. */
  readonly header: number;
  readonly roles: readonly Role[];
}

export const NO_LIST: ClassList = { rows: [], header: -1, roles: [] };

/** Anything in a column of names, which the teacher can tick. */
export interface Candidate {
  /** It stays the same while other rows are edited. */
  readonly key: string;
  readonly row: number;
  /** Which of the lists that stand side by side. */
  readonly side: number;
  readonly name: Name;
  readonly guess: 'pupil' | 'repeat' | 'other';
}

/** "Ana, Ben, Mia" on one line, perhaps under a title, is a column of names. */
function stackOneLine({ rows, delimiter }: Split): readonly Row[] {
  const lines = rows.map((row) => row.filter(Boolean));
  const [line = [], ...more] = lines.filter(({ length }) => length > 1);
  const isNames = line.filter((cell) => isLikeName(bareName(cell)) && !isSuffix(cell)).length > 2;
  if (delimiter === '\t' || more.length > 0 || !isNames || line.some(isNameHeading)) return rows;
  const stacked = [...line.slice(0, -1), ...line[line.length - 1].split(/(?:^| )(?:and|y) /)].filter(Boolean);
  return lines.flatMap((cells) => (cells === line ? stacked : cells)).map((cell) => [cell]);
}

export function readClassList(text: string): ClassList | 'tooLong' {
  if (text.length > LONGEST_LIST || text.split('\n', MOST_ROWS + 2).length > MOST_ROWS + 1) return 'tooLong';
  const split = splitList(text, LONGEST_LIST);
  if (!split) return 'tooLong';
  const rows = stackOneLine(split);
  if (rows.length === 0) return NO_LIST;
  if (rows.length > MOST_ROWS || rows[0].length > MOST_COLUMNS) return 'tooLong';
  const header = findHeader(rows);
  return { rows, header, roles: guessRoles(rows, header, split.delimiter === ',') };
}

/** A form numbers each answer, so one id that is the same outweighs another that differs. */
function areTwoPupils(one: Row, other: Row, ids: readonly number[]): boolean {
  const known = ids.filter((column) => one[column] && other[column]);
  return known.length > 0 && known.every((column) => foldName(one[column]) !== foldName(other[column]));
}

/** One more than the number of times that `text` was given before. */
function counter(): (text: string) => number {
  const counts = new Map<string, number>();
  return (text) => counts.set(text, (counts.get(text) ?? 0) + 1).get(text) ?? 0;
}

export function candidatesIn({ rows, header }: ClassList, roles: readonly Role[]): Candidate[] {
  const sides = pupilColumns(roles);
  const count = counter();
  const found = rows.flatMap((cells, row) => {
    const line = cells.join('\t');
    const key = `${line} ${count(line)}`;
    return sides
      .map((columns, side) => ({ key: `${key} ${side}`, row, side, name: nameIn(cells, columns, roles) }))
      .filter(({ name }) => foldName(name.name));
  });

  // With no header, "Room 4" above the names is a title. "Sam 2" among them is a pupil.
  const start = header < 0 ? (found.find(({ name }) => !/\d/.test(name.name))?.row ?? 0) : header + 1;
  const ids = found.length > 0 ? idColumns(rows, header) : [];
  const pupils = new Map<string, Row[]>();

  function guessAt({ row, side, name }: Omit<Candidate, 'guess'>): Candidate['guess'] {
    const cells = rows[row];
    const isHeader = row < start || sides[side].every((column) => !cells[column] || isNameHeading(cells[column]));
    if (isHeader || [name.name, bareName(cells[sides[side][0]])].some((text) => isAddedRow(text, cells)))
      return 'other';
    const namesakes = pupils.get(foldName(name.name)) ?? [];
    if (!namesakes.slice(0, MOST_NAMESAKES).every((other) => areTwoPupils(cells, other, ids))) return 'repeat';
    namesakes.push(cells);
    pupils.set(foldName(name.name), namesakes);
    return 'pupil';
  }
  return found.map((candidate) => ({ ...candidate, guess: guessAt(candidate) }));
}
