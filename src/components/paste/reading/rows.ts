// Two rows and two stores, lying or stood upright: which count is which.
import { otherSide, ownerOf, pitOf } from '../../../engine/board';
import type { Cell, Side } from '../../../engine/board';
import { sideNamed } from './names';
import type { BoardReading, Style } from './reading';
import { ROW } from './runs';
import type { Count } from './runs';

export interface Row {
  readonly counts: readonly Count[];
  readonly name?: string;
  /** From a line of labels along it. */
  readonly labels?: readonly Cell[];
}

export interface Drawing {
  readonly top: Row;
  readonly bottom: Row;
  /** The counts that are in neither row. */
  readonly loose: readonly Count[];
  /** They stand to the left and the right of the rows, in that order. */
  readonly isFlanked: boolean;
  /** They share a line, so they may be in the order of the sides and not of the rows. */
  readonly isPaired?: boolean;
  readonly isCode?: boolean;
}

/** One way to take a drawing: the top row's store, and then the bottom's. The other counts are pits. */
type Layout = readonly [style: Style, top: Count, bottom: Count];

const last = ({ counts }: Row): Count => counts[counts.length - 1];
const isAbove = (one: Count, other: Count): boolean => one.from <= other.to && other.from <= one.to;
/** `row` starts one hollow to the left of `other`. */
const sticksOut = (row: Row, other: Row): boolean =>
  row.counts.slice(1).every((count, place) => isAbove(count, other.counts[place]));

const flanking = (left: Count, right: Count): Layout[] => [
  ['asSeen', left, right],
  ['mirrored', right, left],
];

/** Each row has its store at one of its ends. */
function withinRows({ top, bottom, isCode }: Drawing): { layouts: Layout[]; isDrawn: boolean } {
  const [topFirst, bottomFirst] = [top.counts[0], bottom.counts[0]];
  const asSeen: Layout = ['asSeen', topFirst, last(bottom)];
  const mirrored: Layout = ['mirrored', last(top), bottomFirst];
  const listed: Layout = ['listed', last(top), last(bottom)];
  const storesFirst: Layout = ['storesFirst', topFirst, bottomFirst];

  const marked = [listed, asSeen, mirrored, storesFirst].find(([, one, other]) => one.isStore && other.isStore);
  // A store that is drawn the height of both rows may have its count on either line.
  const spanning: Layout = ['asSeen', bottomFirst, last(top)];
  if (marked === asSeen) return { layouts: [marked], isDrawn: true };
  if (marked === mirrored) return { layouts: [marked, spanning], isDrawn: true };
  // With both stores at one end, the pits may still run as the eye sees them.
  if (marked) return { layouts: [marked, ['asSeen', marked[1], marked[2]]], isDrawn: false };

  // Names of different lengths, and brackets, push a row along too.
  const isAligned = !isCode && !top.name && !bottom.name;
  if (isAligned && sticksOut(top, bottom)) return { layouts: [asSeen], isDrawn: true };
  if (isAligned && sticksOut(bottom, top)) return { layouts: [mirrored, listed, spanning], isDrawn: false };
  return { layouts: [listed, asSeen, mirrored, ...(isCode ? [storesFirst] : [])], isDrawn: false };
}

function layoutsOf(drawing: Drawing): { layouts: Layout[]; isDrawn: boolean } {
  const { top, bottom, loose, isFlanked, isPaired } = drawing;
  const sizes = [top, bottom].map(({ counts }) => counts.length - ROW).join();
  const [first, second] = loose;
  if (sizes === '1,1') return withinRows(drawing);
  // A name at the head of a row is followed by that side's counts alone.
  if (sizes !== '0,0' && sideNamed(top.name) && sideNamed(bottom.name)) return { layouts: [], isDrawn: false };
  if (sizes === '2,0') return { layouts: flanking(top.counts[0], last(top)), isDrawn: true };
  if (sizes === '0,2') return { layouts: flanking(bottom.counts[0], last(bottom)), isDrawn: true };
  if (sizes !== '0,0') return { layouts: [], isDrawn: false };
  if (isFlanked) return { layouts: flanking(first, second), isDrawn: true };
  const bySides: Layout[] = isPaired ? [['asSeen', second, first]] : [];
  return { layouts: [['listed', first, second], ['asSeen', first, second], ...bySides], isDrawn: false };
}

/** Whether the top row, and then the bottom, runs from pit 6 down to pit 1. */
const fallsIn = (style: Style): boolean[] => [style === 'asSeen', style === 'mirrored'];

const sideOfRow = ({ labels, name }: Row): Side | undefined => (labels ? ownerOf(labels[0]) : sideNamed(name));
const across = (side?: Side): Side | undefined => side && otherSide(side);

function readingOf({ top, bottom }: Drawing, [style, ...stores]: Layout, isDrawn: boolean): BoardReading {
  const byStores = isDrawn ? (sideNamed(stores[0].owner) ?? across(sideNamed(stores[1].owner))) : undefined;
  const usual = fallsIn(style).includes(true) ? 'b' : 'a';
  const topSide = sideOfRow(top) ?? across(sideOfRow(bottom)) ?? byStores ?? usual;
  const sides = { [top.name ?? '']: topSide, [bottom.name ?? '']: otherSide(topSide) };
  const sideOfStore = ({ owner }: Count): Side | undefined => sideNamed(owner) ?? (owner ? sides[owner] : undefined);
  const isCrossed = sideOfStore(stores[0]) === otherSide(topSide) || sideOfStore(stores[1]) === topSide;

  const halves = [top, bottom].map(({ counts }, row) => {
    const pits = counts.filter((count) => !stores.includes(count));
    return [...(fallsIn(style)[row] ? pits.reverse() : pits), stores[isCrossed ? 1 - row : row]];
  });
  return { board: (topSide === 'a' ? halves : halves.reverse()).flat().map(({ value }) => value), style, sides };
}

/** Every board that a drawing may show, given its labels, names and alignment. */
export function readRows(drawing: Drawing, isMirrored = false): BoardReading[] {
  const { top, bottom } = drawing;
  if (sideOfRow(top) && sideOfRow(top) === sideOfRow(bottom)) return [];
  const { layouts, isDrawn } = layoutsOf(drawing);

  function likely(): Layout[] {
    if (top.labels ?? bottom.labels) {
      const agrees = ([style]: Layout): boolean =>
        [top, bottom].every(
          ({ labels }, row) => !labels || fallsIn(style)[row] === pitOf(labels[0]) > pitOf(labels[1]),
        );
      if (layouts.some(agrees)) return layouts.filter(agrees);
      // Some programs number both rows from the left.
      return layouts.slice(0, 1).flatMap(([style, ...stores]): Layout[] => [
        [style, ...stores],
        ['listed', ...stores],
      ]);
    }
    // Seven plain counts headed A, and seven headed B, are the site's own order.
    const isPlain = drawing.loose.length === 0 && !top.counts.some(({ isStore }) => isStore);
    if (isPlain && !isDrawn && top.name === 'a' && bottom.name === 'b') return layouts.slice(0, 1);
    return layouts.filter(([style], place) => style !== 'mirrored' || isMirrored || place === 0);
  }
  return likely().map((layout) => readingOf(drawing, layout, isDrawn));
}
