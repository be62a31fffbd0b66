import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Words } from '../../i18n';
import { Button } from '../Button';

interface Props {
  readonly t: Words;
  readonly isDisabled: boolean;
  readonly onConfirm: () => void;
}

/** For the next pupil on a shared tablet. It asks first, because the last pupil's card goes. */
export function StartFresh({ t, isDisabled, onConfirm }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const confirm = (): void => {
    dialog.current?.close();
    onConfirm();
  };
  return (
    <>
      <Button isDisabled={isDisabled} onClick={() => dialog.current?.showModal()}>
        {t.setRun.fresh()}
      </Button>
      <dialog ref={dialog} aria-labelledby="fresh-title" aria-describedby="fresh-text">
        <h2 id="fresh-title">{t.setRun.freshTitle()}</h2>
        <p id="fresh-text">{t.setRun.freshText()}</p>
        <div class="actions">
          <Button onClick={() => dialog.current?.close()}>{t.setRun.cancel()}</Button>
          <Button isPrimary onClick={confirm}>
            {t.setRun.freshConfirm()}
          </Button>
        </div>
      </dialog>
    </>
  );
}
