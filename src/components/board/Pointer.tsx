import type { JSX } from 'preact';
import type { Cell } from '../../engine/core';
import './pointer.css';

/** One hollow to tap, or the places among which an answer lies. */
export type Pointing = Cell | 'row' | 'board' | 'choices';

/** A hand that shows how to tap, for someone who cannot read the task. */
export function Pointer({ class: place }: { class: string }): JSX.Element {
  return (
    <span class={`pointer screen-only ${place}`} aria-hidden="true">
      <svg viewBox="0 0 32 32">
        <path d="M11 18V4.5a2.5 2.5 0 0 1 5 0V13a2.2 2.2 0 0 1 4.4.5 2.2 2.2 0 0 1 4.3 1A2.1 2.1 0 0 1 29 16v6c0 5-3 8.5-8 8.5h-2c-3 0-5-1-6.5-3L6 19.5c-1.5-2.3 1.2-4.3 3.2-2.7zM16 13v4m4.4-3.5V17m4.3-2.5v3" />
      </svg>
    </span>
  );
}
