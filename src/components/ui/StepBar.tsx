import type { JSX } from 'preact';
import './step-bar.css';

/** `at` is counted from 0. */
export function StepBar({ at, count }: { at: number; count: number }): JSX.Element {
  return (
    <span class="steps screen-only" aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <span class={index < at ? 'done' : index === at ? 'current' : ''} />
      ))}
    </span>
  );
}
