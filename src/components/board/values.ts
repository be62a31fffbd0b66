import { cellOf, otherSide } from '../../engine/core';
import type { Cell, Side } from '../../engine/core';
import type { Words } from '../../i18n';
import { bestMargin } from '../../tutor/coach';
import type { PitValue } from '../../tutor/coach';
import type { Figure } from './Hollow';
import './values.css';

/** How the game ends, for a margin of the mover's. */
export function tellMargin(t: Words, margin: number, mover: Side): string {
  const side = (margin > 0 ? mover : otherSide(mover)).toUpperCase();
  return margin === 0 ? t.explorer.tie() : t.explorer.wins({ side, count: Math.abs(margin) });
}

const signed = (margin: number): string => (margin > 0 ? `+${margin}` : String(margin).replace('-', '−'));

/** What each of the mover's pits is worth, for a board inside `.with-values`. */
export const figuresOf =
  (t: Words, values: readonly PitValue[], mover?: Side) =>
  (cell: Cell): Figure | undefined => {
    const value = mover && values.find(({ pit }) => cellOf(mover, pit) === cell);
    if (!value) return undefined;
    const result = tellMargin(t, value.margin, mover);
    return {
      text: `${value.exact ? '' : '≈'}${signed(value.margin)}`,
      look: `${value.exact ? 'exact' : 'estimated'} ${value.margin === bestMargin(values) ? 'best' : ''}`,
      said: value.exact ? result : t.explorer.estimated({ result }),
    };
  };
