import type { JSX } from 'preact';
import { SHAPES, pileOf } from './piles';
import type { Shape } from './piles';

/** How many `StoneColors.astro` defines. */
const STONE_COLORS = 6;

interface Props {
  readonly count: number;
  /** Varies the colors, and turns the pile over, from one hollow to the next. */
  readonly seed: number;
  readonly shape: Shape;
  /** The hollow lies from side to side. */
  readonly isWide?: boolean;
}

export function Stones({ count, seed, shape, isWide }: Props): JSX.Element {
  const { radius, spots } = pileOf(shape, count);
  const { length } = SHAPES[shape];
  const [width, height] = isWide ? [length, 100] : [100, length];
  return (
    <svg class="stones" viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
      {spots.map(([x, y], index) => {
        const [across, along] = [seed & 1 ? -x : x, seed & 2 ? -y : y];
        return (
          <circle
            cx={isWide ? along : across}
            cy={isWide ? across : along}
            r={radius}
            fill={`url(#stone-${(seed * 5 + index + Math.floor(index / STONE_COLORS)) % STONE_COLORS})`}
          />
        );
      })}
    </svg>
  );
}
