// Finds where the counts of a board may lie in a text: two rows of six, and two stores. It does not say whose they are.
import { isLabel, isNumber, linesOf, runsOf } from './tokens';
import type { Token } from './tokens';

type Row = readonly Token[];

export interface Rows {
  /** In the order of the text, or else A's first. */
  readonly rows: readonly [Row, Row];
  readonly shape: 'lying' | 'upright' | 'labeled';
  /** Numbers that only number the pits. */
  readonly numbering?: readonly Token[];
  /** The lower, the likelier. */
  readonly doubt: number;
}

export interface Layout extends Rows {
  /** In the order of the text. There may be none. */
  readonly stores: readonly Token[];
}

const ROW = 6;
/** More ways than any real text has. */
const MOST = 12;

export const STORE_WORD = /^(stores?|mancalas?|kalahs?|home|bank|goal|scores?|almac[eé]n(es)?|marcador)$/;
export const BOARD_WORD =
  /^(players?|jugador|pits?|houses|cups|row|side|hoyos?|fila|board|tablero|el|del?|left|right)$/;

/** It goes up or down by ones, as the numbers or labels of pits do. */
export function isCounting(row: Row): boolean {
  const numbers = row.map(({ text }) => Number(text.replace(/^[ab]/, '')));
  const steps = new Set(numbers.slice(1).map((number, place) => number - numbers[place]));
  return row.length >= ROW && steps.size === 1 && (steps.has(1) || steps.has(-1));
}

const windows = <Item>(items: readonly Item[], size: number): Item[][] =>
  items.slice(size - 1).map((_, from) => items.slice(from, from + size));

/** A bar, a slash or a bracket that the other counts lack sets a store or a row apart. */
function pieces(run: Row): Row[] {
  const markOf = ({ gap }: Token): string => gap.replace(/[\s,."']/g, '');
  const usual = markOf(run[Math.min(3, run.length - 1)]);
  const cut = runsOf(run, (token) => markOf(token) === usual);
  const parts = cut.some(({ length }) => [ROW, ROW + 1, 2 * ROW].includes(length)) ? cut : [run];
  return parts.flatMap((part) => (part.length === 2 * ROW ? [part.slice(0, ROW), part.slice(ROW)] : [part]));
}

/** Numbers that follow each other on a line. */
export const numberRuns = (tokens: readonly Token[]): Row[] =>
  runsOf(tokens, (one, other) => one.line === other.line && isNumber(one) && isNumber(other))
    .filter(([first]) => isNumber(first))
    .flatMap(pieces);

function lying(runs: readonly Row[]): Rows[] {
  const long = runs.filter(({ length }) => length >= ROW && length <= ROW + 2).slice(0, ROW);
  const pitsIn = (run: Row): Row[] => (run.length === ROW + 2 ? [run.slice(1, -1)] : windows(run, ROW));
  return long.flatMap((one, place) =>
    long.slice(place + 1).flatMap((other, skipped) => {
      const doubt = skipped / 2 + 3 * [one, other].filter(isCounting).length;
      return pitsIn(one).flatMap((top) =>
        pitsIn(other).map((bottom): Rows => ({ rows: [top, bottom], shape: 'lying', doubt })),
      );
    }),
  );
}

function upright(lines: readonly Row[]): Rows[] {
  const blocks = windows(lines, ROW).filter((block) =>
    block.every(({ length }) => length === block[0].length && length > 1),
  );
  return blocks.slice(0, MOST).flatMap((block): Rows[] => {
    const columns = block[0].slice(0, 5).map((_, column) => block.map((line) => line[column]));
    const edges = [columns[0], columns[columns.length - 1]].filter(isCounting).slice(0, columns.length - 2);
    const [left, right, ...more] = columns.filter((column) => !edges.includes(column));
    return more.length > 0 ? [] : [{ rows: [left, right], shape: 'upright', numbering: edges.flat(), doubt: 1 }];
  });
}

/** Each pit has its label beside it. */
function labeled(tokens: readonly Token[]): Rows[] {
  const pairs = linesOf(tokens).flatMap((line) => {
    const [labels, numbers] = [line.filter(isLabel), line.filter(isNumber)];
    if (labels.length === numbers.length) return labels.map((label, place) => [label, numbers[place]]);
    return windows(line, 2).filter(([label, count]) => isLabel(label) && isNumber(count));
  });
  const counts = new Map(pairs.slice(0, 2 * ROW).map(([label, count]) => [label.text, count]));
  const rowOf = (side: string): Row => [1, 2, 3, 4, 5, 6].flatMap((pit) => counts.get(side + pit) ?? []);
  const numbering = pairs.slice(0, 2 * ROW).map(([label]) => label);
  return counts.size === 2 * ROW ? [{ rows: [rowOf('a'), rowOf('b')], shape: 'labeled', numbering, doubt: -2 }] : [];
}

/** The likeliest pairs of stores: the numbers nearest the rows, and none from a sentence outside them. */
function withStores(found: Rows, lines: readonly Row[]): Layout[] {
  const taken = new Set([...found.rows.flat(), ...(found.numbering ?? [])]);
  const spanned = found.rows.flat().map(({ line }) => line);
  const [top, bottom] = [Math.min(...spanned), Math.max(...spanned)];
  const heads = new Set(
    lines.filter(([{ line }]) => spanned.includes(line)).flatMap((line) => line.map(({ text }) => text)),
  );
  const isKnown = (token: Token): boolean =>
    isNumber(token) || !!token.side || BOARD_WORD.test(token.text) || heads.has(token.text);
  const near = lines.flatMap((line) => {
    const distance = Math.max(top - line[0].line, line[0].line - bottom, 0);
    const isNamed = line.some(({ text }) => STORE_WORD.test(text));
    const numbers = line.filter((token) => isNumber(token) && !taken.has(token));
    if (distance > ROW || (distance > 0 && !isNamed && !line.every(isKnown))) return [];
    return numbers.map((token) => ({
      token,
      doubt: (isNamed ? distance / 4 : distance) + (numbers.length > 2 ? 3 : 0),
    }));
  });
  const best = near.sort((one, other) => one.doubt - other.doubt).slice(0, 4);
  const pairs = best.flatMap((one, place) =>
    best.slice(place + 1).map((other) => ({
      ...found,
      stores: [one.token, other.token].sort((first, second) => first.at - second.at),
      doubt: found.doubt + one.doubt + other.doubt - Number(one.token.line === other.token.line) / 2,
    })),
  );
  return [
    ...pairs.sort((one, other) => one.doubt - other.doubt).slice(0, 3),
    { ...found, stores: [], doubt: found.doubt + 9 },
  ];
}

export function layoutsIn(tokens: readonly Token[]): Layout[] {
  const lines = linesOf(tokens);
  const counted = lines.map((line) => line.filter(isNumber)).filter(({ length }) => length > 0);
  const all = [...labeled(tokens), ...lying(numberRuns(tokens)), ...upright(counted)];
  return all
    .sort((one, other) => one.doubt - other.doubt)
    .slice(0, MOST)
    .flatMap((rows) => withStores(rows, lines));
}

/** Fourteen counts with nothing to say where the stores are: on one line, one to a line, or each after its number. */
export function listsIn(tokens: readonly Token[]): { counts: Row; numbering: Row }[] {
  const everyOther = (row: Row, first: number): Row => row.filter((_, place) => place % 2 === first);
  const numbered = windows(tokens.filter(isNumber).slice(0, 60), 28)
    .map((row) => ({ counts: everyOther(row, 1), numbering: everyOther(row, 0) }))
    .filter(({ numbering }) => isCounting(numbering));
  const alone = linesOf(tokens).filter((line) => line.length === 1 && isNumber(line[0]));
  const bare = [...numberRuns(tokens).filter(({ length }) => length === 14), ...windows(alone.flat().slice(0, 16), 14)];
  return [...numbered, ...bare.map((counts) => ({ counts, numbering: [] }))].slice(0, 3);
}
