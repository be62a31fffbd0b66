import type { ComponentChildren, JSX } from 'preact';
import './button.css';

/** A screen has one `main` button. A `quiet` one is only its words or its icon. */
export type Look = 'main' | 'plain' | 'quiet';

interface Props {
  /** Without this, a button submits its form. */
  readonly onClick?: () => void;
  readonly children: ComponentChildren;
  readonly look?: Look;
  /** The button stays focusable, so a keyboard user who has just pressed it keeps their place. */
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
  readonly isExpanded?: boolean;
  /** It leads to another screen, so a card in a page does not show it. */
  readonly isOnward?: boolean;
  /** For a button that shows only an icon. */
  readonly label?: string;
}

export function Button({
  onClick,
  children,
  look = 'plain',
  isDisabled,
  isPressed,
  isExpanded,
  isOnward,
  label,
}: Props): JSX.Element {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look}${isOnward ? ' onward' : ''}`}
      aria-disabled={isDisabled || undefined}
      aria-pressed={isPressed}
      aria-expanded={isExpanded}
      aria-label={label}
      title={label}
      onClick={isDisabled ? undefined : onClick}
    >
      {children}
    </button>
  );
}

interface LinkProps extends Pick<Props, 'children' | 'look' | 'label'> {
  readonly href: string;
  readonly isNewTab?: boolean;
}

export function LinkButton({ href, children, look = 'plain', label, isNewTab }: LinkProps): JSX.Element {
  return (
    <a class={`button ${look}`} href={href} aria-label={label} title={label} target={isNewTab ? '_blank' : undefined}>
      {children}
    </a>
  );
}
