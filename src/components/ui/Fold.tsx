import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  readonly title: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** What is folded away is not drawn, and does no work, until it is opened. */
export function Fold({ title, children, ...details }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details {...details} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}
