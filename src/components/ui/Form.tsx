import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly class?: string;
  /** Called with the submit button that was pressed. Enter in a field presses the first. */
  readonly onSubmit: (button: HTMLButtonElement) => void;
  readonly children: ComponentChildren;
}

/** Acts on the click, because a frame that is sandboxed without `allow-forms` never fires `submit`. */
export function Form({ onSubmit, ...form }: Props): JSX.Element {
  const onClick = (event: JSX.TargetedMouseEvent<HTMLFormElement>): void => {
    const button = (event.target as Element).closest('button');
    if (button?.type !== 'submit') return;
    event.preventDefault();
    if (event.currentTarget.reportValidity()) onSubmit(button);
  };
  return <form {...form} onClick={onClick} onSubmit={(event) => event.preventDefault()} />;
}
