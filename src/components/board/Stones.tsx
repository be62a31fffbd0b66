import type { JSX } from 'preact';
import { STORE_HEIGHT, pitPile, storePile } from './piles';

/** How many gradients `StoneColors.astro` defines. */
const STONE_COLORS = 6;

interface Props {
  readonly count: number;
  /** Varies the colors and the turn of the pile from one hollow to the next. */
  readonly seed: number;
  readonly isStore?: boolean;
}

export function Stones({ count, seed, isStore }: Props): JSX.Element {
  const { radius, spots } = isStore ? storePile(count) : pitPile(count, seed * 2.4);
  const height = isStore ? STORE_HEIGHT : 100;
  return (
    <svg class="stones" viewBox={`-50 ${-height / 2} 100 ${height}`} aria-hidden="true">
      {spots.map(([x, y], index) => (
        <circle
          cx={Math.round(x)}
          cy={Math.round(y)}
          r={radius.toFixed(1)}
          fill={`url(#stone-${(seed * 5 + index + Math.floor(index / STONE_COLORS)) % STONE_COLORS})`}
        />
      ))}
    </svg>
  );
}
