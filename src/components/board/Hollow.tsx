import type { JSX } from 'preact';
import { isStore } from '../../engine/core';
import type { Cell } from '../../engine/core';
import type { Words } from '../../i18n';
import type { Marks } from '../../tutor';
import { classes } from '../ui/classes';
import { memo } from '../ui/memo';
import { useWords } from '../ui/useWords';
import { Stones } from './Stones';
import { StoreCount } from './StoreCount';
import type { Shape } from './piles';

/** Enough ways to lay a pile that neighbors differ, and few enough that a page of boards gzips well. */
const PATTERNS = 4;

/** A figure beside a hollow's label, such as what its move is worth. */
export interface Figure {
  readonly text: string;
  readonly look: string;
  /** For a screen reader. */
  readonly said: string;
}

interface Props {
  readonly cell: Cell;
  readonly count: number;
  /** Its place on the board as drawn, counted like a cell from the bottom left. */
  readonly seat: number;
  readonly label: string;
  readonly figure?: Figure;
  /** What a screen reader says. */
  readonly name: string;
  readonly marks: Marks;
  /** What its ring means, if it has one. */
  readonly ringLabel?: string;
  readonly pitShape: Shape;
  readonly isUpright: boolean;
  readonly flightTime: number;
  /** Stones just won by a capture or a sweep. */
  readonly gain?: number;
  readonly isTabStop: boolean;
  readonly isPlayable: boolean;
  readonly isButton: boolean;
  readonly isLit?: boolean;
}

export function Hollow({ marks, ...props }: Props): JSX.Element {
  const { cell, ringLabel } = props;
  const style = marks.watch?.includes(cell) && marks.target === undefined ? 'watch' : 'target';
  const ring = ringLabel && (marks.label === 'extraTurn' ? `${style} pops` : style);
  const step = (marks.route?.lastIndexOf(cell) ?? -1) + 1;
  const taps = marks.taps?.flatMap((tap, index) => (tap === cell ? index + 1 : [])).join('·');
  if (cell === marks.played) return <Drawn {...props} ring="played" step={0} number="?" />;
  if (taps) return <Drawn {...props} ring="target" step={0} number={taps} />;
  return <Drawn {...props} ring={ring} step={step} number={step > 0 && marks.isCounted ? String(step) : undefined} />;
}

interface DrawnProps extends Omit<Props, 'marks'> {
  readonly ring?: string;
  readonly step: number;
  /** Its place in a route, or among some taps. */
  readonly number?: string;
}

/** Safari before 17 does not read a description, so what a mark means is part of the name. */
const nameOf = (t: Words, { name, figure, step, ring, ringLabel }: DrawnProps): string =>
  [
    name,
    figure?.said,
    step > 0 && t.board.routeStep({ number: step }),
    ring === 'played' && t.marks.played(),
    ringLabel,
  ]
    .filter(Boolean)
    .join(t.page.comma());

const KeptStones = memo(Stones);

/** A frame changes one or two hollows, so the rest keep their drawing. */
const Drawn = memo(function Drawn(props: DrawnProps): JSX.Element {
  const t = useWords();
  const { cell, count, seat, label, figure, ring, number, gain } = props;
  const { isTabStop, isPlayable, isButton, pitShape, isUpright, flightTime } = props;
  const shape = `${isStore(cell) ? 'store' : 'pit'} ${seat < 7 ? 'near' : 'far'}`;
  const shared = { class: `hollow ${shape} seat-${seat}`, 'data-cell': cell };
  const contents = (
    <>
      {/* Drawn from an attribute, so that the only text of a button is its count, which is in its name. */}
      <span class="label" data-text={label}>
        {figure && <b class={figure.look} data-text={figure.text} />}
      </span>{' '}
      {isStore(cell) ? <StoreCount {...{ count, gain, flightTime }} /> : <span class="count">{count}</span>}
      <span class={`bowl ${ring ?? ''} ${classes({ playable: isPlayable && !ring, lit: props.isLit })}`.trim()}>
        <KeptStones
          count={count}
          seed={cell % PATTERNS}
          shape={isStore(cell) ? 'store' : pitShape}
          isWide={isUpright}
        />
        {/* Drawn from attributes, so that a badge is never read as a stone count. */}
        {(gain || number) && <span class="badge" data-text={number ?? `+${gain}`} aria-hidden="true" />}
      </span>
    </>
  );

  if (!isButton) return <span {...shared}>{contents}</span>;
  return (
    <button type="button" {...shared} aria-label={nameOf(t, props)} tabIndex={isTabStop ? 0 : -1}>
      {contents}
    </button>
  );
});

/** The hollow in which an event happened. */
export function cellAt({ target }: Event): Cell | undefined {
  const cell = (target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}
