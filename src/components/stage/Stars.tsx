import type { JSX } from 'preact';
import './stars.css';

/** Three stars, of which `data-count` are lit. */
export function Stars({ count = 0 }: { count?: number }): JSX.Element {
  return (
    <span class="stars" data-count={count} aria-hidden="true">
      {[1, 2, 3].map(() => (
        <svg viewBox="0 0 24 24">
          <path d="m12 2 3.1 6.4 7 1-5.1 4.9 1.3 7-6.3-3.4-6.3 3.4 1.3-7-5.1-4.9 7-1z" />
        </svg>
      ))}
    </span>
  );
}
