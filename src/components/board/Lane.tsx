import type { JSX } from 'preact';
import { facing, isStore } from '../../engine/core';
import type { Cell } from '../../engine/core';
import type { Marks } from '../../tutor';
import { classes } from '../ui/classes';

interface Props {
  readonly marks: Marks;
  readonly seatOf: (cell: Cell) => number;
  /** What the rings mean, or else how the game stands. */
  readonly tag?: string;
  /** Which way the next move goes, if there is one. */
  readonly way?: 'forth' | 'back';
}

/** The hollows that have a ring. The first has the tag. An arc shows where a move began, so that needs none. */
export function ringsOf({ from, route = [], target, watch = [] }: Marks): Cell[] {
  const rings = target === undefined ? [...watch] : [target, ...watch];
  return rings.length > 0 || route.length > 0 || from === undefined ? rings : [from];
}

const placeOf = (seat: number): string => (seat < 7 ? `near column-${seat + 2}` : `far column-${14 - seat}`);

/** The arc to one stone's hollow. */
function Hop({ place, isTurn }: { place: string; isTurn: boolean }): JSX.Element {
  return (
    <svg
      class={`hop ${place} ${isTurn ? 'turn-round' : ''}`}
      viewBox={isTurn ? '0 0 48 38' : '0 0 48 16'}
      aria-hidden="true"
    >
      <path d={isTurn ? 'M21 2Q-8 19 19 35M11 36l9 0-3-9' : 'M3 14Q23-6 43 12M35 12l9 1-1-9'} />
    </svg>
  );
}

/** A tag that belongs to one hollow, with the line to it or to the pit that faces it. */
function PinnedTag({ marks, seatOf, tag }: Props): JSX.Element {
  const { route = [], target, watch = [], isCounted } = marks;
  const [ring] = ringsOf(marks);
  const place = placeOf(seatOf(ring));
  const isLinked = target !== undefined && !isStore(target) && watch.includes(facing(target));
  const hasLine = isLinked || route.length > 0;
  const look = classes({ beside: isLinked, between: isCounted, close: !isCounted && !hasLine });
  return (
    <>
      {hasLine && !isStore(ring) && <span class={`${isLinked ? 'link' : 'stem'} ${place}`} />}
      {tag && (
        <span class={`tag ${place} ${look}`}>
          <span>{tag}</span>
        </span>
      )}
    </>
  );
}

/** What is drawn between the rows: an arc to each stone's hollow, a link between facing pits, and one tag. */
export function Lane(props: Props): JSX.Element {
  const { marks, seatOf, tag, way } = props;
  const { route = [], target, isCounted } = marks;
  const rings = ringsOf(marks);
  const isPinned = rings.length === 1 || target !== undefined;
  // A stone that skips a store turns the corner short of it.
  const isTurn = (cell: Cell): boolean => cell % 7 === 0 && !route.includes((cell + 13) % 14);

  return (
    <>
      {/* Numbers take the place of the arcs. */}
      {!isCounted &&
        [...new Set(route)].map((cell) => <Hop key={cell} place={placeOf(seatOf(cell))} isTurn={isTurn(cell)} />)}
      {isPinned && <PinnedTag {...props} />}
      <span class={`lane ${way ?? ''}`}>
        {tag && !isPinned && (
          <span class="tag">
            <span>{tag}</span>
          </span>
        )}
        {way && route.length + rings.length === 0 && (
          <svg class="arrow" viewBox="0 0 80 12" aria-hidden="true">
            <path d="M1 6h78m-8-5 8 5-8 5" />
          </svg>
        )}
      </span>
    </>
  );
}
