// A pasted board, taken line by line. It makes one plain guess, which the reader then confirms or corrects.
import { limits } from '../../engine/core';
import type { Board } from '../../engine/core';

/** A line of the text that has counts. */
export interface CountLine {
  readonly text: string;
  readonly counts: readonly number[];
}

/** Numbers that are no counts: in an address, a date, a time, a label such as A3 or Player 1, or before a listed move. */
const NOT_COUNTS =
  /https?:\/\/\S+|\b\d{4}-\d\d-\d\d\b|\b\d\d?\/\d\d?\/\d{4}\b|\b\d\d?:\d\d\b(?![:\d])|\b\d{1,4}[.)] *(?=[ab][1-6]\b)|\b([abp]|player ?|jugador ?)\d\b/gi;

export const countLinesIn = (text: string): CountLine[] =>
  text.split('\n').flatMap((line) => {
    const counts = (line.replace(NOT_COUNTS, ' ').match(/\d+/g) ?? [])
      .map(Number)
      .filter((count) => count <= limits.stones);
    return counts.length > 0 ? { text: line, counts } : [];
  });

export const countsIn = (lines: readonly CountLine[]): number[] => lines.flatMap(({ counts }) => counts);

/** A board, and the lines that it was read from. */
interface Guess {
  readonly board: Board;
  readonly used: readonly CountLine[];
}

const reversed = <Item>(items: readonly Item[]): Item[] => [...items].reverse();
const isRow = ({ counts }: CountLine): boolean => counts.length >= 6 && counts.length <= 8;
const isNumbering = ({ counts }: CountLine): boolean => ['123456', '654321'].includes(counts.join(''));
/** Its first count is said to be the reader's, or A's. */
const isOwn = ({ text }: CountLine): boolean =>
  /^\D*\b(a|i|me|my|you|south|bottom|yo|mi|tengo|sur|abajo)\b/i.test(text);

/** The two stores, B's first, from the first of some lines that have them: both on one line, or else one on each. */
function storesIn(lines: readonly CountLine[]): { stores: number[]; used: CountLine[] } {
  const singles = lines.filter(({ counts }) => counts.length === 1).slice(0, 2);
  const pair = lines.find(({ counts }) => counts.length === 2);
  const used = pair && (singles.length < 2 || lines.indexOf(pair) < lines.indexOf(singles[1])) ? [pair] : singles;
  const [first = 0, second = 0] = countsIn(used);
  return { stores: used.length > 0 && isOwn(used[0]) ? [second, first] : [first, second], used };
}

/** Seven counts to a row are in sowing order, A's first, unless they lie as a board does, with B's store sticking out. */
function fromSevens(top: CountLine, bottom: CountLine): Board {
  const isAsSeen =
    /^\s*[([]?\d+ *[)\]|] *\d+ +\d/.test(top.text) || bottom.text.search(/\S/) > top.text.search(/\S/) + 1;
  if (isAsSeen) return [...bottom.counts, ...reversed(top.counts)];
  return isOwn(bottom) && !isOwn(top) ? [...bottom.counts, ...top.counts] : [...top.counts, ...bottom.counts];
}

/** Two rows as the eye sees them: B's on top, with B's store on the left. */
function fromRows(lines: readonly CountLine[]): Guess | undefined {
  const all = lines.filter(isRow);
  const counted = all.filter((row) => !isNumbering(row));
  const [top, bottom] = counted.length >= 2 ? counted : all;
  if (!bottom) return undefined;
  const rows = [top, bottom];
  if (rows.every(({ counts }) => counts.length === 7)) return { board: fromSevens(top, bottom), used: rows };

  const [far, near] = rows.map(({ counts }) => (counts.length === 8 ? counts.slice(1, 7) : counts.slice(0, 6)));
  const flanked = rows.find(({ counts }) => counts.length === 8)?.counts;
  // The stores are looked for between the rows and under them, and only then above.
  const others = [...lines.slice(lines.indexOf(top)), ...reversed(lines.slice(0, lines.indexOf(top)))];
  const { stores, used } = flanked ? { stores: [flanked[0], flanked[7]], used: [] } : storesIn(others);
  const [own, theirs] = isOwn(top) && !isOwn(bottom) ? [far, near] : [near, reversed(far)];
  return { board: [...own, stores[1], ...theirs, stores[0]], used: [...rows, ...used] };
}

/** Six lines of two, with A on the left sowing down to the store below. */
function fromColumns(lines: readonly CountLine[]): Guess | undefined {
  const isPair = ({ counts }: CountLine): boolean => counts.length === 2;
  const at = lines.findIndex((_, from) => lines.slice(from, from + 6).filter(isPair).length === 6);
  if (at < 0) return undefined;
  const pairs = lines.slice(at, at + 6);
  const { stores, used } = storesIn([...lines.slice(Math.max(at - 1, 0), at), ...lines.slice(at + 6)]);
  const [left, right] = [0, 1].map((column) => pairs.map(({ counts }) => counts[column]));
  return { board: [...left, stores[1], ...reversed(right), stores[0]], used: [...pairs, ...used] };
}

/** Counts in sowing order from A1. Twelve leave the stores empty. */
function fromList(lines: readonly CountLine[]): Guess {
  const long = lines.find(({ counts }) => counts.length >= 12);
  const used = long ? [long] : lines.slice(0, 14).filter((_, at) => countsIn(lines.slice(0, at)).length < 14);
  const counts = countsIn(used);
  const all = counts.length < 14 ? [...counts.slice(0, 6), 0, ...counts.slice(6, 12)] : counts;
  return { board: Array.from({ length: 14 }, (_, cell) => all.at(cell) ?? 0), used };
}

export const guessBoard = (lines: readonly CountLine[]): Guess =>
  fromRows(lines) ?? fromColumns(lines) ?? fromList(lines);
