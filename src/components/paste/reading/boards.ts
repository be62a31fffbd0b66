// Finds the fourteen counts of a board among titles, labels and numbered pits, and the shape that they lie in.
import { CELLS, isStore, ownerOf, pitOf, storeOf } from '../../../engine/board';
import type { Board, Cell } from '../../../engine/board';
import { accept, refuse } from '../../../engine/notation/text';
import type { Parsed } from '../../../engine/notation/text';
import { mirror } from '../../../engine/position';
import { sideNamed } from './names';
import type { BoardReading } from './reading';
import { readRows } from './rows';
import type { Row } from './rows';
import { ROW, runsIn } from './runs';
import type { Count, Run } from './runs';

const valuesOf = (counts: readonly Count[]): number[] => counts.map(({ value }) => value);
const countsIn = (runs: readonly Run[]): Count[] => runs.flatMap(({ counts }) => counts);
const isRow = ({ counts }: Run): boolean => counts.length >= ROW;

/** It goes up or down by ones, as the numbers or labels of pits do. */
function isCounting(numbers: readonly number[]): boolean {
  const steps = new Set(numbers.slice(1).map((number, place) => number - numbers[place]));
  return numbers.length >= ROW && steps.size === 1 && (steps.has(1) || steps.has(-1));
}

/** Fourteen counts in a row, with nothing to say where the stores are. */
function readList(counts: Board, isMirrored: boolean): BoardReading[] {
  const at = (...ranges: [number, number][]): number[] => ranges.flatMap((range) => counts.slice(...range));
  const asSeen = [...counts.slice(7), ...counts.slice(0, 7).reverse()];
  const mirrored = [...counts.slice(7).reverse(), ...counts.slice(0, 7)];
  return [
    { style: 'listed', board: counts },
    { style: 'fromStoreB', board: at([1, 14], [0, 1]) },
    { style: 'storesLast', board: at([0, 6], [12, 13], [6, 12], [13, 14]) },
    isMirrored ? { style: 'mirrored', board: mirrored } : { style: 'asSeen', board: asSeen },
    { style: 'storesFirst', board: at([1, 7], [0, 1], [8, 14], [7, 8]) },
  ];
}

/** Each pit has its label beside it. The stores go by their names, or else by the order of the rows that feed them. */
function readLabeled(counts: readonly Count[]): BoardReading[] {
  const stores = counts.filter(({ cell }) => cell === undefined);
  if (new Set(counts.map(({ cell }) => cell)).size !== 13 || stores.length !== 2) return [];
  const boardWith = ([first, second]: readonly Count[], side = sideNamed(first.owner)): BoardReading => {
    const firstSix = counts.find(({ cell }) => cell !== undefined && pitOf(cell) === ROW)?.cell ?? 0;
    const firstStore = storeOf(side ?? ownerOf(firstSix));
    const countAt = (cell: Cell): Count | undefined =>
      isStore(cell) ? (cell === firstStore ? first : second) : counts.find((count) => count.cell === cell);
    return { style: 'listed', board: CELLS.map((cell) => countAt(cell)?.value ?? 0) };
  };
  const isPair = counts.indexOf(stores[1]) === counts.indexOf(stores[0]) + 1 && !sideNamed(stores[0].owner);
  return isPair ? [boardWith(stores), boardWith([...stores].reverse())] : [boardWith(stores)];
}

/** What stands along the two rows without holding a count: lines of labels, and names on lines of their own. */
function rowsOf([top, bottom]: readonly Run[], all: readonly Run[]): Row[] {
  const bare = all.filter(({ counts }) => counts.length === 0);
  const labeled = bare.filter(({ labels }) => isCounting(labels));
  const named = bare.filter(({ words }) => words.length === 1 && sideNamed(words[0]));
  const isNearer = ({ line }: Run, row: Run): boolean =>
    Math.abs(line - row.line) < Math.abs(line - (row === top ? bottom : top).line);
  const areHeaded = top.words.length > 0 && bottom.words.length > 0;
  // What both say, such as `const`, names neither.
  const headOf = (row: Run): string | undefined =>
    row.words.find(sideNamed) ??
    (areHeaded ? row.words.find((word) => !(row === top ? bottom : top).words.includes(word)) : undefined);
  // "Me" and "You" are both names for the near side, so together they say nothing.
  const heads = [top, bottom].map(headOf);
  const areMuddled =
    heads[0] !== heads[1] && sideNamed(heads[0]) !== undefined && sideNamed(heads[0]) === sideNamed(heads[1]);
  return [top, bottom].map((row, place) => ({
    counts: row.counts,
    labels: (labeled.length === 2 ? labeled[place] : labeled.find((line) => isNearer(line, row)))?.labels,
    name: areMuddled ? `row ${place}` : (heads[place] ?? (named.length === 2 ? named[place].words[0] : undefined)),
  }));
}

function readLying(runs: readonly Run[], all: readonly Run[], isCode: boolean, isMirrored: boolean): BoardReading[] {
  const rows = runs.filter(isRow);
  const others = runs.filter((run) => !isRow(run));
  const [top, bottom] = rowsOf(rows, all);
  const loose = countsIn(others);
  const pits = countsIn(rows);
  const [left, right] = [...loose].sort((one, other) => one.from - other.from);
  const isBetween = loose.length === 2 && others.length === 1 && runs[1] === others[0];
  const isBeside =
    loose.length === 2 &&
    rows[0].line !== rows[1].line &&
    pits.every(({ from }) => left.from < from && from < right.from);
  const drawing = { top, bottom, isCode, isPaired: others.length === 1, isFlanked: isBetween || isBeside };
  const drawn = readRows({ ...drawing, loose: isBeside ? [left, right] : loose }, isMirrored);
  // Between the rows there may be a score, which need not have each store on its own side.
  const isScore =
    isBetween &&
    !isBeside &&
    (others[0].isCaptioned ? sideNamed(left.owner) !== 'b' : isCode || (!top.labels && right.from - left.to <= 2));
  return isScore ? [...readRows({ ...drawing, loose, isFlanked: false }, isMirrored), ...drawn] : drawn;
}

/** Two columns, read by turning them a quarter turn so that the left one is the bottom row. */
function readUpright(runs: readonly Run[], all: readonly Run[], isMirrored: boolean): BoardReading[] {
  const pairs = runs.filter(({ counts }) => counts.length === 2);
  const loose = countsIn(runs.filter((run) => !pairs.includes(run)));
  const heads = all.find(({ counts, words }) => counts.length === 0 && words.length === 2 && words.every(sideNamed));
  const [left, right] = [0, 1].map((column) => ({
    counts: pairs.map(({ counts }, line) => ({ ...counts[column], from: column * 99 + line, to: column * 99 + line })),
    name: heads?.words[column],
  }));
  const isFlanked = loose.length === 2 && !pairs.includes(runs[0]) && !pairs.includes(runs[runs.length - 1]);
  const asSeen = readRows({ top: right, bottom: left, loose, isFlanked }, isMirrored).filter(
    ({ style }) => style !== 'listed',
  );
  const listed = isFlanked ? [] : readRows({ top: left, bottom: right, loose, isFlanked }).slice(0, 1);
  if (heads ?? loose.some(({ owner }) => sideNamed(owner))) return [...listed, ...asSeen];
  // Nothing says whose column is whose.
  return [
    ...listed,
    ...asSeen.flatMap(({ board }): BoardReading[] => [
      { board, style: 'leftColumn' },
      { board: mirror({ board, turn: 'a' }).board, style: 'rightColumn' },
    ]),
  ];
}

/** Twelve counts in one list are two rows. */
const halved = (run: Run): Run[] =>
  run.counts.length === 2 * ROW
    ? [0, ROW].map((from) => ({ ...run, counts: run.counts.slice(from, from + ROW), words: [] }))
    : [run];

function readShape(counted: readonly Run[], all: readonly Run[], isCode: boolean, isMirrored: boolean): BoardReading[] {
  const counts = countsIn(counted);
  if (counts.some(({ cell }) => cell !== undefined)) return readLabeled(counts);
  const runs = counted.flatMap(halved);
  if (runs.filter(isRow).length === 2) return readLying(runs, all, isCode, isMirrored);
  if (runs.filter((run) => run.counts.length === 2).length >= ROW) return readUpright(runs, all, isMirrored);
  return runs.length === 1 || runs.length === CELLS.length ? readList(valuesOf(counts), isMirrored) : [];
}

/** An upright drawing may number its pits down the edges. */
function withoutNumberedColumns(runs: readonly Run[]): readonly Run[] {
  const wide = runs.filter(({ counts }) => counts.length === 3 || counts.length === 4);
  const isNumbering = (end: number): boolean => isCounting(wide.map(({ counts }) => counts.at(end)?.value ?? 0));
  const from = isNumbering(0) ? 1 : 0;
  if (from === 0 && !isNumbering(-1)) return runs;
  return runs.map((run) => (wide.includes(run) ? { ...run, counts: run.counts.slice(from, from + 2) } : run));
}

/** Some programs print each store on both rows' lines. */
function withoutRepeatedStores(runs: readonly Run[]): readonly Run[] {
  const [top, bottom] = runs.filter(({ counts }) => counts.length === ROW + 2);
  const isRepeated = bottom && [0, ROW + 1].every((end) => top.counts[end].value === bottom.counts[end].value);
  return isRepeated ? runs.map((run) => (run === bottom ? { ...run, counts: run.counts.slice(1, -1) } : run)) : runs;
}

/** Past this many lines that may or may not be part of the board, it is not one. */
const MOST_DOUBTS = 8;

/** Each way to leave out pit numbers and score lines that leaves fourteen counts. */
function choicesOf(runs: readonly Run[]): Run[][] {
  const doubts = runs
    .filter((run) => (isRow(run) ? isCounting(valuesOf(run.counts)) : run.isCaptioned))
    .slice(0, MOST_DOUBTS);
  return Array.from({ length: 2 ** doubts.length }, (_, mask) =>
    runs.filter((run) => !doubts.includes(run) || (mask >> doubts.indexOf(run)) & 1),
  ).filter((kept) => countsIn(kept).length === CELLS.length);
}

/** Every board that a text may show, or why it shows none. */
export function readBoards(text: string, isMirrored = false): Parsed<BoardReading[]> {
  const read = runsIn(text);
  if (!read.ok) return read;
  const heads = read.value.filter(isRow).flatMap(({ words }) => words);
  const isName = (word: string): boolean => sideNamed(word) !== undefined || heads.includes(word);
  const isProse = (run: Run): boolean => !isRow(run) && !run.words.every(isName);
  const all = withoutRepeatedStores(withoutNumberedColumns(read.value.filter((run) => !isProse(run))));
  const counted = all.filter(({ counts }) => counts.length > 0);
  const hasMoves = all.some(({ labels }) => labels.length > 0 && !isCounting(labels));

  const choices = hasMoves ? [] : choicesOf(counted);
  const isCode = /\d *, *\d+ *[\])}]|\[\[/.test(text);
  const readings = choices.flatMap((runs) => readShape(runs, all, isCode, isMirrored));
  if (readings.length > 0) return accept(readings);

  const count = countsIn(counted.filter(({ counts }) => counted.length < 3 || !isCounting(valuesOf(counts)))).length;
  if (count === 0) return refuse({ code: 'no-position' });
  if (choices.length === 0 && count !== CELLS.length) return refuse({ code: 'wrong-count', count });
  return refuse({ code: 'unknown-layout' });
}
