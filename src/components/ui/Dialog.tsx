import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Form } from './Form';
import { useWords } from './useWords';
import './dialog.css';

interface Props {
  /** Outside an island, a script opens the dialog by this. */
  readonly id: string;
  readonly title: string;
  readonly class?: string;
  /** The main button. Without it, the dialog can only be closed. */
  readonly confirm?: string;
  /** In place of "Cancel". */
  readonly cancel?: string;
  /** The main button does nothing more, and the dialog stays open, unless this passes. */
  readonly check?: () => boolean;
  readonly onConfirm?: () => void;
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. Closing it, in any way, gives the focus back to what opened it. */
export function Dialog({ id, title, confirm, onConfirm, onClose, children, ...props }: Props): JSX.Element {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const submit = ({ value }: HTMLButtonElement): void => {
    if (value === 'confirm' && props.check?.() === false) return;
    dialog.current?.close();
    if (value === 'confirm') onConfirm?.();
  };

  return (
    <dialog ref={dialog} id={id} class={props.class} aria-labelledby={`${id}-title`} onClose={onClose}>
      <Form onSubmit={submit}>
        <h2 id={`${id}-title`}>{title}</h2>
        {/* Enter in a field presses the first button, which must not be Cancel. */}
        {confirm && <button hidden value="confirm" />}
        {children}
        <div class="actions">
          <button class="button plain" value="cancel">
            {props.cancel ?? (confirm ? t.page.cancel() : t.page.close())}
          </button>
          {confirm && (
            <button class="button main" value="confirm">
              {confirm}
            </button>
          )}
        </div>
      </Form>
    </dialog>
  );
}
