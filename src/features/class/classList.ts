// Reads a class list as a teacher has it: a name a line, or a spreadsheet's columns under a header.
import Papa from 'papaparse';
import { foldName } from '../../storage/names';
import { parseName } from './names';
import type { Name } from './names';

export const MOST_PUPILS = 500;
export const LONGEST_LIST = 300_000;

export interface ClassList {
  readonly names: readonly Name[];
  /** The title and the header. */
  readonly unused: readonly string[];
}

export type BadList = 'noNames' | 'noHeader' | 'tooLong';

const WHO = '(?:(?:student|pupil|child|learner)s? )?(?:(?:legal|preferred) )?';
const OF_WHOM = '(?: del? (?:la )?(?:alumn[oa]|estudiante))?';
const heading = (words: string): RegExp => new RegExp(`^${WHO}(?:${words})${OF_WHOM}$`);
const HEADINGS = {
  first: heading('first|(?:first|given|fore) ?names?(?: s)?|primer nombre|nombre de pila'),
  last: heading('last|(?:last|family|sur) ?names?|(?:primer |segundo )?apellidos?(?: s| ?[12]| paterno| materno)?'),
  /** The whole name, unless there is a column of surnames beside it. */
  name: heading(
    '(?:full )?names?|(?:student|pupil|learner)s?|children|last(?: name)? first(?: name)?|nombres?(?: s| completo| y apellidos?)?|apellidos?(?: y)? nombres?|(?:alumn[oa]|estudiante)s?(?: as?)?',
  ),
};
/** A title and a few empty rows may stand above it. */
const HEADER_WITHIN = 10;

type Columns = Record<keyof typeof HEADINGS, number[]>;

function columnsIn(row: readonly string[]): Columns {
  const under = (kind: keyof Columns): number[] =>
    row.flatMap((cell, place) => (HEADINGS[kind].test(foldName(cell)) ? place : []));
  return { first: under('first'), last: under('last'), name: under('name') };
}

/** A name in capitals is written as names are. Initials, such as AJ, stay. */
function inUsualCase(text: string): string {
  if (/\p{Ll}/u.test(text) || (text.match(/\p{L}/gu) ?? []).length < 3)
    return text.replace(
      /(^|[\s-])(\p{Lu})(\p{Lu}{2,})(?=$|[\s,-])/gu,
      (_, gap, head, rest) => gap + head + rest.toLowerCase(),
    );
  return text.toLowerCase().replace(/(?:^|[^\p{L}\p{M}])\p{L}/gu, (start) => start.toUpperCase());
}

/** Without a number or a bullet before it. */
const nameIn = (text: string): Name =>
  parseName(inUsualCase(text.normalize().replace(/^\s*(?:\d+[.)\s-]|[•*·–-])\s*/, '')));

/** Not an address, and not a class such as 5A. */
const isName = (cell: string): boolean =>
  /\p{L}|\p{Extended_Pictographic}/u.test(cell) && !/@|^\d+[º°ª]? ?\p{L}?$/u.test(cell);

function underHeader(row: readonly string[], { first, last, name }: Columns, isOneColumn: boolean): Name {
  if (isOneColumn) return nameIn(row.filter(isName).join(','));
  const given = (first.length > 0 ? first : name).map((place) => row[place] ?? '').find(isName) ?? '';
  const surname = last.map((place) => row[place] ?? '').join(' ');
  return nameIn(surname.trim() ? `${surname},${given}` : given);
}

/** With no header, only a comma says which part is the surname. */
function withoutHeader(rows: readonly string[][], delimiter: string): Name[] | BadList {
  const cells = rows.map((row) => row.filter(isName));
  if (cells.length === 1 && (cells[0].length > 2 || delimiter === ';')) return cells[0].map(nameIn);
  return cells.some(({ length }) => length > (delimiter === ',' ? 2 : 1))
    ? 'noHeader'
    : cells.map((row) => nameIn(row.join(',')));
}

export function readClassList(text: string): ClassList | BadList {
  if (text.length > LONGEST_LIST) return 'tooLong';
  const lines = text
    .replace(/\uFEFF/g, '')
    .replace(/[<(][^\s<>()@]{1,64}@[^\s<>()]{1,64}[>)]/g, '')
    .split(/[\r\n]+/)
    .filter((line) => /\p{L}|\p{Extended_Pictographic}/u.test(line));
  if (lines.length > MOST_PUPILS + HEADER_WITHIN) return 'tooLong';
  const delimiter =
    ['\t', ';'].find((each) => lines.filter((line) => line.includes(each)).length * 2 >= lines.length) ?? ',';
  // Line by line, so that a stray quote costs only its own.
  const rows = lines.map((line) => Papa.parse<string[]>(line, { delimiter }).data[0].map((cell) => cell.trim()));
  const headings = rows.slice(0, HEADER_WITHIN).map((row) => Object.values(columnsIn(row)).flat().length);
  const header = headings.lastIndexOf(Math.max(1, ...headings));

  const body = rows.slice(header + 1);
  const columns = columnsIn(rows[header] ?? []);
  // Surnames alone: the column of first names has a heading that is not known here.
  if (rows[header]?.length > 1 && columns.first.length + columns.name.length === 0) return 'noHeader';
  const read =
    header < 0
      ? withoutHeader(body, delimiter)
      : body.map((row) => underHeader(row, columns, rows[header].length === 1));
  if (typeof read === 'string') return read;
  const names = read.filter(({ name }) => isName(name));
  if (names.length > MOST_PUPILS) return 'tooLong';
  const unused = rows.slice(0, header + 1).map((row) => row.filter(Boolean).join(', '));
  return names.length > 0 ? { names, unused } : 'noNames';
}
