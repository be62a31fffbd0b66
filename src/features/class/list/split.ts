// Splits pasted text into rows and cells.
import Papa from 'papaparse';

export type Row = readonly string[];

export interface Split {
  /** All of one length, with no row or column that is empty. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
}

/** The comma is last, because it also stands inside "Rivera, Ana". */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 50;

/** Removes what Excel, mail and chat programs put around a list. */
const unwrap = (text: string): string =>
  text
    .normalize()
    .replace(/[\uFF01-\uFF5E]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/\r\n?|[\v\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\uFEFF\u200B]/gu, '')
    .replace(/[^\S\t\n]+/g, ' ')
    .replace(/^(?:"?sep=.*|```\w*)$/gim, '')
    .replace(/ ?[<(][^\s<>()@]{1,64}@[^\s<>()]{1,64}[>)]/g, '')
    // Papa Parse sees a quote only at the very start of a cell.
    .replace(/(^|[\t;,]) "/gm, '$1"');

const parse = (text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', skipEmptyLines: 'greedy', preview });

/** Papa Parse's own guess takes the comma in a column of "Rivera, Ana", and gives up under a title. */
function delimiterOf(text: string): string {
  const counts = DELIMITERS.map((each) => parse(text, each, SAMPLE_ROWS).data.filter((row) => row.length > 1).length);
  return DELIMITERS.find((_, place) => counts[place] > 0 && counts[place] * 2 >= Math.max(...counts)) ?? ',';
}

/** Nothing, if the table would have more than `mostCells`. */
export function splitList(pasted: string, mostCells: number): Split | undefined {
  const text = unwrap(pasted);
  const delimiter = delimiterOf(text);
  const whole = parse(text, delimiter);
  // A stray quote would swallow the lines after it. Line by line, it costs only its own.
  const rows = whole.errors.length > 0 ? text.split('\n').flatMap((line) => parse(line, delimiter).data) : whole.data;

  const filled = new Set(rows.flatMap((row) => row.flatMap((cell, column) => (cell.trim() ? column : []))));
  if (rows.length * filled.size > mostCells) return undefined;
  const columns = [...filled].sort((one, other) => one - other);
  return { rows: rows.map((row) => columns.map((column) => (row[column] ?? '').trim())), delimiter };
}
