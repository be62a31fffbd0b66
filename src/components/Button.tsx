import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly onClick: () => void;
  readonly children: ComponentChildren;
  readonly isPrimary?: boolean;
  /** The button stays focusable, so a keyboard user who has just pressed it keeps their place. */
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
  /** For a button that shows only an icon. */
  readonly label?: string;
}

export function Button({ onClick, children, isPrimary, isDisabled, isPressed, label }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? 'button primary' : 'button'}
      aria-disabled={isDisabled || undefined}
      aria-pressed={isPressed}
      aria-label={label}
      title={label}
      onClick={isDisabled ? undefined : onClick}
    >
      {children}
    </button>
  );
}
