// The first guess at what each column holds.
import { foldName } from '../../../storage/names';
import { headingOf } from './headers';
import type { Heading } from './headers';
import { bareName, isSuffix } from './name';
import type { Role } from './name';
import type { Row } from './split';

/** A column's heading, and the first few cells under it that are not empty. */
interface Column {
  readonly place: number;
  readonly title: string;
  readonly heading?: Heading;
  readonly cells: readonly string[];
}

type Guess = readonly (readonly [Column, Role])[];

const SAMPLE_ROWS = 40;

const hasLetters = (cell: string): boolean => /\p{L}|\p{Extended_Pictographic}/u.test(cell) && !cell.includes('@');
export const isLikeName = (cell: string): boolean => hasLetters(cell) && !/\d/.test(cell);
const mostly = ({ cells }: Column, test: (cell: string) => boolean): boolean =>
  cells.filter(test).length * 2 > cells.length;
const hasWholeNames = (column: Column): boolean => mostly(column, (cell) => cell.includes(' '));

function columnsOf(rows: readonly Row[], header: number): Column[] {
  const body = rows.slice(header + 1, header + 1 + SAMPLE_ROWS);
  return rows[0].map((_, place) => {
    const title = rows[header]?.[place] ?? '';
    const cells = body.map((row) => bareName(row[place])).filter(Boolean);
    return { place, title: foldName(title), heading: headingOf(title), cells };
  });
}

function byHeadings(columns: readonly Column[]): Guess {
  /** The first such column, and any with the same title beside it. */
  function under(heading: Heading, role: Role): Guess {
    const found = columns.filter((column) => column.heading === heading && mostly(column, hasLetters));
    return found.filter(({ title }) => title === found[0].title).map((column) => [column, role]);
  }
  const [first, last, full] = [under('first', 'first'), under('last', 'last'), under('full', 'full')];
  const others = (['middle', 'secondLast', 'suffix'] as const).flatMap((role) => under(role, role));
  // "Name" is the other half of the name in "Name, Surname", and in "Name, Vorname".
  const given = first.length > 0 ? first : under('full', 'first');
  if (last.length > 0 && given.length > 0) return [...given, ...last, ...others];
  if (first.length > 0 && full.length > 0 && !hasWholeNames(full[0][0])) return [...first, ...under('full', 'last')];
  return [under('reversed', 'reversed'), full, first].find(({ length }) => length > 0) ?? [];
}

function byCells(columns: readonly Column[], height: number, isTyped: boolean): Guess {
  // A house, a gender or a teacher comes again and again, and a note is rare. So is the comma in a typed list.
  const isVaried = ({ cells }: Column): boolean =>
    new Set(cells).size * 2 > cells.length && (isTyped || cells.length * 2 > height);
  const [one, ...more] = columns.filter((column) => mostly(column, isLikeName));
  if (!one)
    return columns.flatMap((column): Guess => (mostly(column, hasLetters) ? [[column, 'full']] : [])).slice(0, 1);
  const others = more.filter((column) => isVaried(column) && !mostly(column, (cell) => /^[A-Z]$/.test(cell)));

  const whole = [one, ...others].filter(hasWholeNames);
  if (whole.length > others.length && (!isTyped || height === 1 || others.length > 1))
    return whole.map((column) => [column, 'full']);
  if (others.length === 0 || mostly(one, (cell) => cell.includes(','))) return [[one, 'full']];
  if (!isTyped && hasWholeNames(one)) return [[one, 'full']];
  const suffixes = more.filter(({ cells }) => cells.some(isSuffix));
  return [
    [one, 'last'],
    ...others
      .slice(0, suffixes.length > 0 ? 2 : 1)
      .map((column) => [column, mostly(column, isSuffix) ? 'suffix' : 'first'] as const),
  ];
}

/** `isTyped` says that the commas may be those of "Rivera, Ana". */
export function guessRoles(rows: readonly Row[], header: number, isTyped: boolean): Role[] {
  const columns = columnsOf(rows, header);
  // A lone "Students" may be a title, or head names that their own commas have split.
  const named = columns.filter(({ title }) => title).length > 1 ? byHeadings(columns) : [];
  const height = Math.min(rows.length - header - 1, SAMPLE_ROWS);
  const isOneColumn = columns.length === 1 && columns[0].heading === 'reversed';
  if (isOneColumn) return ['reversed'];
  const roles = new Map(named.length > 0 ? named : byCells(columns, height, isTyped));
  return columns.map((column) => roles.get(column) ?? 'skip');
}

/** The columns that identify a pupil: by their heading, or else as addresses or long numbers. */
export const idColumns = (rows: readonly Row[], header: number): number[] =>
  columnsOf(rows, header)
    .filter((column) =>
      column.title
        ? column.heading === 'id'
        : mostly(column, (cell) => /@|^[A-Z]?\d{4,}$/.test(cell) || (column.place === 0 && /^\d+\W?$/.test(cell))),
    )
    .map(({ place }) => place);
