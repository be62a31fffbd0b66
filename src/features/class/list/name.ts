// Puts a pupil's name together from the cells of a row.
import { parseName } from '../names';
import type { Name } from '../names';
import type { Row } from './split';

/** What a column holds. `full` is "Ana Rivera" or "Rivera, Ana", and `reversed` is "Rivera Ana". */
export const ROLES = ['skip', 'full', 'reversed', 'first', 'middle', 'last', 'secondLast', 'suffix'] as const;
export type Role = (typeof ROLES)[number];

const SUFFIX = /[ ,]+([JS][Rr]\.?|II|III|IV)(?=[ ,]|$)/;
/** No name needs more, and a cell may hold an essay. */
const LONGEST_CELL = 200;

export const isSuffix = (cell: string): boolean => SUFFIX.exec(` ${cell}`)?.[1] === cell;

/** Without a number, a bullet or a mail's "To:" before it, or an address after it. */
export const bareName = (cell: string): string =>
  cell
    .slice(0, LONGEST_CELL)
    .replace(/\s+/g, ' ')
    .replace(/^(?:#?\d+[.)\s-]+|[•*·–-] ?|(?:to|cc|para): )(?=\D)/i, '')
    .replace(/[ ,:–-]+\S+@\S+$/, '')
    .replace(/^["'](.*)["']$/, '$1');

/** Capitals are written as names are. III stays, and so do initials such as AJ unless all is in capitals. */
function inUsualCase(text: string): string {
  const isAllCapitals = !/\p{Ll}/u.test(text) && (text.match(/\p{L}/gu) ?? []).length > 2;
  return text.replace(/[\p{L}\p{M}]+/gu, (word) =>
    /^\p{Lu}+$/u.test(word) && (isAllCapitals || word.length > 2) && !/^I[IV]+$/.test(word)
      ? word[0] + word.slice(1).toLowerCase()
      : word,
  );
}

/** From "Ben Okoro", or from "Okoro, Ben" with a suffix after either part. */
function readName(text: string): Name {
  const cased = inUsualCase(text);
  // In "Smith, JR" it is the first name.
  const suffix = cased.split(/[ ,]+/).filter(Boolean).length > 2 ? SUFFIX.exec(cased) : null;
  const parts = (suffix ? cased.replace(suffix[0], suffix[0].includes(',') ? ',' : '') : cased)
    .split(',')
    .filter((part) => part.trim());
  const [surname = '', ...given] = parts;
  const ending = `${surname} ${suffix?.[1] ?? ''}`;
  return parseName(given.length > 0 ? `${ending},${given.join(' ')}` : ending);
}

/** `columns` are those of one pupil, from `pupilColumns`. */
export function nameIn(row: Row, columns: readonly number[], roles: readonly Role[]): Name {
  const textOf = (...wanted: Role[]): string =>
    wanted
      .flatMap((role) => columns.filter((column) => roles[column] === role))
      .map((column) => bareName(row[column]))
      .filter(Boolean)
      .join(' ');
  const reversed = textOf('reversed');
  if (reversed) return readName(reversed.includes(',') ? reversed : reversed.replace(/ (?=\S+$)/, ','));
  return readName(textOf('full') || `${textOf('last', 'secondLast', 'suffix')},${textOf('first', 'middle')}`);
}

/** The columns of each pupil in a row. There are several where lists stand side by side. */
export function pupilColumns(roles: readonly Role[]): number[][] {
  const columnsOf = (...wanted: Role[]): number[] =>
    roles.flatMap((role, column) => (wanted.includes(role) ? column : []));
  const parts = columnsOf('first', 'middle', 'last', 'secondLast', 'suffix');
  const lists = Math.min(columnsOf('first').length, columnsOf('last').length) || 1;
  const size = Math.ceil(parts.length / lists);
  const inParts = Array.from({ length: lists }, (_, list) => parts.slice(list * size, (list + 1) * size));
  return [...columnsOf('full', 'reversed').map((column) => [column]), ...inParts]
    .filter((columns) => columns.length > 0)
    .sort((one, other) => one[0] - other[0]);
}
