import type { JSX } from 'preact';
import { CELLS, isStore } from '../../engine/core';
import type { Cell } from '../../engine/core';
import type { Marks } from '../../tutor';

interface Props {
  readonly marks: Marks;
  readonly seatOf: (cell: Cell) => number;
  /** Which way the next move goes, where that is all there is to show. */
  readonly way?: 'forth' | 'back';
  readonly isUpright: boolean;
}

/** Along the lane from the far store, and across it from the far row. Both are about a phone's pixels. */
type Point = readonly [along: number, across: number];

const COLUMN = 45;
const LENGTH = 6 * COLUMN;
const HEAD = 8;

/** Where a hollow meets the lane. */
function edgeOf(seat: number, depth: number): Point {
  if (isStore(seat)) return [seat < 7 ? LENGTH : 0, depth / 2];
  return seat < 7 ? [(seat + 0.5) * COLUMN, depth - 2] : [(12.5 - seat) * COLUMN, 2];
}

/** The start, the point that bends it, and the tip. */
function curveOf(from: number, to: number, depth: number): Point[] {
  const [start, tip] = [edgeOf(from, depth), edgeOf(to, depth)];
  const [middle, gap] = [(start[0] + tip[0]) / 2, tip[0] - start[0]];
  if (isStore(from) || isStore(to)) return [start, [isStore(to) ? start[0] : tip[0], depth / 2], tip];
  if (start[1] !== tip[1]) return [start, [middle + (middle < LENGTH / 2 ? -24 : 24) * Number(!gap), depth / 2], tip];
  const bend = (from < 7 ? -1 : 1) * (Math.abs(gap) === COLUMN ? 24 : 30);
  // Its ends part a little, so that hops do not touch, and a whole lap is a loop.
  const inset = gap ? Math.sign(gap) * 3 : -12 * (from < 7 ? -1 : 1);
  return [
    [start[0] + inset, start[1]],
    [middle, start[1] + bend],
    [tip[0] - inset, tip[1]],
  ];
}

/** An arc for each stone of a route, or one arrow for a whole move. */
export function Arrows({ marks: { route = [], arrow, isCounted }, seatOf, way, isUpright }: Props): JSX.Element {
  const depth = isUpright ? 84 : 37;
  const write = ([along, across]: Point): string =>
    (isUpright ? [depth - across, along] : [along, across]).map(Math.round).join(' ');
  function pathOf([start, bend, tip]: readonly Point[]): string {
    const back = Math.atan2(bend[1] - tip[1], bend[0] - tip[0]);
    const barb = (turn: number): string =>
      write([tip[0] + HEAD * Math.cos(back + turn), tip[1] + HEAD * Math.sin(back + turn)]);
    return `M${write(start)}Q${write(bend)} ${write(tip)}M${barb(0.6)}L${write(tip)} ${barb(-0.6)}`;
  }
  const arc = (from: Cell, to: Cell): string => pathOf(curveOf(seatOf(from), seatOf(to), depth));
  // A stone that skips a store turns the corner short of it.
  const cameFrom = (cell: Cell): Cell => {
    const before = (cell + 13) % CELLS.length;
    return isStore(before) && !route.includes(before) ? before - 1 : before;
  };

  // Numbers take the place of the arcs.
  const hops = isCounted ? [] : [...new Set(route)].map((cell) => arc(cameFrom(cell), cell));
  const paths = arrow ? [arc(arrow.from, arrow.to)] : hops;
  const straight = [0.38, 0.5, 0.62].map((share): Point => [share * LENGTH, depth / 2]);
  return (
    <svg
      class="arrows"
      viewBox={isUpright ? `0 0 ${depth} ${LENGTH}` : `0 0 ${LENGTH} ${depth}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {way && <path class="way" d={pathOf(way === 'forth' ? straight : straight.reverse())} />}
      {paths.length > 0 && <path class="halo" d={paths.join('')} />}
      {paths.map((path) => (
        <path class={arrow ? 'arrow' : 'hop'} d={path} />
      ))}
    </svg>
  );
}
