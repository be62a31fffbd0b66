// Which count is which hollow: every board that a text may show, the likeliest first.
import { otherSide, totalStones } from '../../../engine/core';
import type { Board, Side } from '../../../engine/core';
import { BOARD_WORD, STORE_WORD, isCounting, layoutsIn, listsIn } from './layouts';
import type { Layout } from './layouts';
import type { Setting } from './reading';
import { isLabel, isNumber, linesOf } from './tokens';
import type { Token } from './tokens';

export interface FoundBoard {
  readonly board: Board;
  readonly used: readonly Token[];
  readonly doubt: number;
}

/** The first row's side; whether each row runs from pit 6 down to pit 1; and whether the first store is the second row's. */
type Way = readonly [first: Side, falls: readonly [boolean, boolean], isCrossed?: boolean];

const crossed = ([first, falls]: Way): Way => [first, falls, true];
const AS_SEEN: Way = ['b', [true, false]];
const LISTED: Way = ['a', [false, false]];
const MIRRORED: Way = ['b', [false, true]];
const TURNED: Way = ['a', [true, false]];
const A_ON_LEFT: Way = ['a', [false, true]];

function waysFor({ shape, rows, stores }: Layout, isFlanked: boolean, isMirrored?: boolean): Way[] {
  const isFirst = stores[0]?.at < rows[0][0].at;
  if (shape === 'labeled') return isFirst ? [crossed(LISTED), LISTED] : [LISTED, crossed(LISTED)];
  if (shape === 'upright')
    return isFirst ? [crossed(A_ON_LEFT), crossed(MIRRORED), LISTED] : [LISTED, A_ON_LEFT, crossed(LISTED)];
  if (isFlanked)
    return [...(isMirrored ? [crossed(MIRRORED)] : []), AS_SEEN, crossed(AS_SEEN), crossed(MIRRORED), LISTED, TURNED];
  const before = rows.map(([first]) => stores.filter(({ at }) => at < first.at).length).join();
  if (before === '1,1') return [AS_SEEN, LISTED, crossed(AS_SEEN)];
  if (before === '0,2') return [MIRRORED, crossed(AS_SEEN), AS_SEEN, LISTED];
  return [LISTED, AS_SEEN, crossed(AS_SEEN), A_ON_LEFT, crossed(LISTED)];
}

/** The stores from left to right, if they stand between the rows or to either side of them. */
function flanking({ rows, stores }: Layout): Token[] | undefined {
  const [left, right] = [...stores].sort((one, other) => one.column - other.column);
  const [top, bottom] = rows.map(([{ line }]) => line);
  if (!left || top === bottom) return undefined;
  const isBetween = left.line === right.line && left.line >= top && left.line <= bottom;
  const isBeside = rows.flat().every(({ column }) => left.column < column && column < right.column);
  return isBetween || isBeside ? [left, right] : undefined;
}

/** The name that comes last before a count on its line, with no other count in between. */
function nameBefore(count: Token, tokens: readonly Token[]): Token | undefined {
  const before = tokens.filter(({ line, at }) => line === count.line && at < count.at).slice(-4);
  return before.slice(before.findLastIndex(isNumber) + 1).findLast(({ side }) => side);
}

/** What says whose a row is: the line of labels along it, a name at its head, or a name on a line of its own. */
function signsOf([first]: readonly Token[], lines: readonly Token[][], outward: number): Token[] {
  const beyond = lines.filter(([{ line }]) => [1, 2].includes((line - first.line) * outward));
  const before = lines.find(([{ line }]) => line === first.line)?.filter(({ at }) => at < first.at) ?? [];
  const name = before.slice(-4).findLast(({ side }) => side);
  const labels = beyond.find((line) => line.every(isLabel) && isCounting(line));
  return labels ?? (name && [name]) ?? beyond.find((line) => line.length === 1 && line[0].side) ?? [];
}

const sideOf = (sign?: Token): Side | undefined => (sign && isLabel(sign) ? (sign.text[0] as Side) : sign?.side);

/** The side of the first of two. Names for one side twice, as "me" and "you" are, say nothing. */
function firstSideOf(signs: readonly (Token | undefined)[]): Side | undefined {
  const [one, other] = signs.map(sideOf);
  return one === other ? undefined : (one ?? (other && otherSide(other)));
}

function boardsOf(layout: Layout, tokens: readonly Token[], isMirrored?: boolean): FoundBoard[] {
  const { rows, shape, numbering = [] } = layout;
  const lines = linesOf(tokens);
  const flanks = shape === 'lying' ? flanking(layout) : undefined;
  const stores = flanks ?? layout.stores;
  const signs = shape === 'lying' ? [signsOf(rows[0], lines, -1), signsOf(rows[1], lines, 1)] : [];
  const names = stores.map((store) => nameBefore(store, tokens));
  const [firstRow, firstStore] = [firstSideOf(signs.map(([sign]) => sign)), firstSideOf(names)];
  const counts = [...rows.flat(), ...stores];
  const words = tokens.filter(
    ({ text, line }) => (STORE_WORD.test(text) || BOARD_WORD.test(text)) && counts.some((count) => count.line === line),
  );
  const used = [...counts, ...numbering, ...signs.flat(), ...names.flatMap((name) => name ?? []), ...words];

  return waysFor(layout, !!flanks, isMirrored).map(([usual, falls, isCrossed], place) => {
    const first = firstRow ?? usual;
    const isOthers = firstStore ? firstStore !== first : isCrossed;
    const halves = rows.map((row, side) => {
      const isFalling = signs[side]?.length > 1 ? signs[side][0].text > signs[side][1].text : falls[side];
      return [...(isFalling ? [...row].reverse() : row), stores[isOthers ? 1 - side : side]];
    });
    const board = (first === 'a' ? halves : halves.reverse()).flat().map((count) => Number(count?.text ?? 0));
    return { board, used, doubt: layout.doubt + place / 2 + (first === usual ? 0 : 0.6) - (flanks ? 0.4 : 0) };
  });
}

/** In sowing order from A1 or from B's store, with the stores last, as the eye sees them, or with each store first. */
function ordersOf(counts: Board, isMirrored?: boolean): Board[] {
  const at = (...ranges: [number, number][]): number[] => ranges.flatMap((range) => counts.slice(...range));
  return [
    counts,
    at([1, 14], [0, 1]),
    at([0, 6], [12, 13], [6, 12], [13, 14]),
    isMirrored ? [...at([7, 14]).reverse(), ...at([0, 7])] : [...at([7, 14]), ...at([0, 7]).reverse()],
    at([1, 7], [0, 1], [8, 14], [7, 8]),
  ];
}

export function boardsIn(tokens: readonly Token[], { game, isMirrored }: Setting): FoundBoard[] {
  const listed = listsIn(tokens).flatMap(({ counts, numbering }, list) =>
    ordersOf(
      counts.map(({ text }) => Number(text)),
      isMirrored,
    ).map((board, place) => ({
      board,
      used: [...counts, ...numbering],
      doubt: list + place / 2 - (numbering.length > 0 ? 9 : 0),
    })),
  );
  // Twelve counts that make a whole set of stones leave both stores empty.
  const isWhole = ({ rows }: Layout): boolean =>
    totalStones(rows.flat().map(({ text }) => Number(text))) === 12 * game.rules.stones;
  const layouts = layoutsIn(tokens).filter((layout) => layout.stores.length > 0 || isWhole(layout));
  const all = [...listed, ...layouts.flatMap((layout) => boardsOf(layout, tokens, isMirrored))];
  return all.sort((one, other) => one.doubt - other.doubt).filter(({ doubt }, _, [best]) => doubt <= best.doubt + 3);
}
