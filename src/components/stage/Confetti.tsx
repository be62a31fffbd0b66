import type { JSX } from 'preact';
import './confetti.css';

/** Stones thrown in the air, spread by the golden angle. */
export function Confetti(): JSX.Element {
  return (
    <svg class="confetti" aria-hidden="true">
      {Array.from({ length: 22 }, (_, index) => (
        <circle
          cx={`${((index * 61.8) % 96) + 2}%`}
          cy={`${((index * 37) % 70) + 8}%`}
          r={4 + (index % 4)}
          fill={`url(#stone-${index % 6})`}
        />
      ))}
    </svg>
  );
}
