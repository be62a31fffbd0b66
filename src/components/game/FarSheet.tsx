import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly text?: string;
  /** Their name, by their row. */
  readonly seat: ComponentChildren;
  readonly aside?: ComponentChildren;
  readonly actions?: ComponentChildren;
}

/** The sheet of a player who sits across the screen, and reads it the other way up. */
export function FarSheet({ text, seat, aside, actions }: Props): JSX.Element {
  return (
    <div class="far-sheet">
      {seat}
      <div class="telling">
        <p aria-hidden="true">{text}</p>
        {aside}
      </div>
      <div class="actions">{actions}</div>
    </div>
  );
}
