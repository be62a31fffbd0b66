import type { JSX } from 'preact';
import { facing, isStore } from '../../engine/core';
import type { Cell } from '../../engine/core';
import type { Hand, Marks } from '../../tutor';
import { classes } from '../ui/classes';
import { Arrows } from './Arrows';
import { Pointer } from './Pointer';
import type { Pointing } from './Pointer';
import { Stones } from './Stones';

interface Props {
  readonly marks: Marks;
  readonly seatOf: (cell: Cell) => number;
  /** What the rings mean, or else how the game stands. */
  readonly tag?: string;
  /** Which way the next move goes, if there is one. */
  readonly way?: 'forth' | 'back';
  readonly hand?: Hand;
  readonly isUpright: boolean;
  readonly pointer?: Exclude<Pointing, 'choices'>;
}

/** A capture of this many stones gets a bigger show. */
export const BIG_CAPTURE = 6;

/** The hollows that have a ring. The first has the tag. An arc shows where a move began, so that needs none. */
export function ringsOf({ from, route = [], target, watch = [] }: Marks): Cell[] {
  const rings = target === undefined ? [...watch] : [target, ...watch];
  return rings.length > 0 || route.length > 0 || from === undefined ? rings : [from];
}

const placeOf = (seat: number): string => (seat < 7 ? `near column-${seat + 2}` : `far column-${14 - seat}`);

const WANDERING = { row: 'wandering near', board: 'wandering' };

function LanePointer({ pointer, seatOf }: Props): JSX.Element | null {
  if (pointer === undefined) return null;
  return <Pointer key={pointer} class={typeof pointer === 'number' ? placeOf(seatOf(pointer)) : WANDERING[pointer]} />;
}

/** A tag that belongs to one hollow, with the line to the pit that faces it. */
function PinnedTag({ marks, seatOf, tag }: Props): JSX.Element {
  const { route = [], target, watch = [], arrow, label, count = 0 } = marks;
  const place = placeOf(seatOf(ringsOf(marks)[0]));
  const isLinked = target !== undefined && !isStore(target) && watch.includes(facing(target));
  const look = classes({
    beside: isLinked,
    close: !isLinked && !arrow && route.length === 0,
    big: label === 'capture' && count >= BIG_CAPTURE,
  });
  return (
    <>
      {isLinked && <span class={`link ${place}`} />}
      {tag && (
        <span key={tag} class={`tag ${place} ${look}`}>
          <span>{tag}</span>
        </span>
      )}
    </>
  );
}

const hasNumbers = ({ isCounted, taps = [] }: Marks): boolean => isCounted === true || taps.length > 0;

/** What is drawn between the rows: arrows, a link between facing pits, one tag, and the stones in hand. */
export function Lane(props: Props): JSX.Element {
  const { marks, seatOf, way, hand, isUpright } = props;
  const { route = [], target } = marks;
  const rings = ringsOf(marks);
  const isPinned = rings.length === 1 || target !== undefined;
  // There is no room for one beside numbers, or under the hand.
  const tag = hasNumbers(marks) || (hand && marks.label !== 'skip') ? undefined : props.tag;
  const isBare = !tag && route.length + rings.length === 0 && !marks.taps;

  return (
    <>
      <Arrows {...{ marks, seatOf, isUpright }} way={isBare ? way : undefined} />
      {isPinned && <PinnedTag {...props} tag={tag} />}
      {tag && !isPinned && (
        <span class="tag middle">
          <span>{tag}</span>
        </span>
      )}
      <LanePointer {...props} />
      {hand && hand.count > 0 && (
        <span key="hand" class={`hand ${placeOf(seatOf(hand.cell))}`} aria-hidden="true">
          <Stones count={hand.count} seed={1} shape="pit" isWide />
        </span>
      )}
    </>
  );
}
