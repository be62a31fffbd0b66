import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly text?: string;
  readonly aside?: ComponentChildren;
  readonly actions?: ComponentChildren;
}

/** The sheet of a player who sits across the screen, and reads it the other way up. */
export function FarSheet({ text, aside, actions }: Props): JSX.Element {
  return (
    <div class="far-sheet">
      <div class="telling">
        <p aria-hidden="true">{text}</p>
        {aside}
      </div>
      <div class="actions">{actions}</div>
    </div>
  );
}
