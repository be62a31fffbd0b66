// Asking for the teacher's PIN.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAYS_TO_LIFT, forgetPin, hashOfPin, liftingOf, setPin } from '../../storage/classes/lock';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Field } from '../ui/Field';
import { Alert } from '../ui/Notice';
import { toast } from '../ui/toast';
import { useWords } from '../ui/useWords';
import type { OpenClassroom } from './useClassroom';
import './classroom.css';

interface FieldProps {
  readonly value: string;
  readonly isShown?: boolean;
  readonly onChange: (value: string) => void;
}

/** Not a password field, which a shared browser would offer to remember and fill in. */
export function PinField({ value, isShown, onChange }: FieldProps): JSX.Element {
  return (
    <Field label={useWords().pin.field()}>
      <input
        class={isShown ? 'pin' : 'pin masked'}
        inputMode="numeric"
        autocomplete="off"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </Field>
  );
}

export interface Entry {
  readonly typed: string;
  readonly isWrong: boolean;
  readonly type: (text: string) => void;
  /** Returns whether the PIN was right. */
  readonly unlock: () => boolean;
}

export function usePinEntry({ lock, unlockWith, run }: OpenClassroom): Entry {
  const t = useWords();
  const [{ typed, isWrong }, setEntry] = useState({ typed: '', isWrong: false });
  function unlock(): boolean {
    const isRight = hashOfPin(typed) === lock?.pin;
    setEntry({ typed: '', isWrong: !isRight });
    if (isRight) unlockWith(lock.pin);
    if (isRight && lock.forgotten !== undefined)
      void run(setPin(lock.pin)).then(({ isSaved }) => isSaved && toast(t.pin.stays()));
    return isRight;
  }
  return { typed, isWrong, unlock, type: (text) => setEntry({ typed: text, isWrong: false }) };
}

interface EntryProps {
  readonly entry: Entry;
  readonly classroom: OpenClassroom;
  /** The button that submits it. */
  readonly children?: ComponentChildren;
}

/** For inside a form. */
export function PinEntry({ entry, classroom: { lock, run }, children }: EntryProps): JSX.Element {
  const t = useWords();
  const lifting = liftingOf(lock);
  const date = lifting && new Date(lifting).toLocaleString(t.locale, { dateStyle: 'long', timeStyle: 'short' });
  return (
    <>
      <div class="pin-entry">
        <PinField value={entry.typed} onChange={entry.type} />
        {children}
      </div>
      <Alert>{entry.isWrong && t.pin.wrong()}</Alert>
      <p class="help">{t.pin.guards()}</p>
      <Button look="quiet" isDisabled={lifting !== undefined} onClick={() => void run(forgetPin)}>
        {t.pin.forgot()}
      </Button>
      <p class="help" role="status">
        {date ? t.pin.lifts({ date }) : t.pin.ifForgotten({ days: DAYS_TO_LIFT })}
      </p>
    </>
  );
}

interface DialogProps {
  readonly classroom: OpenClassroom;
  readonly onUnlocked: () => void;
  readonly onClose: () => void;
  /** What can be done without the PIN. */
  readonly children?: ComponentChildren;
}

export function PinDialog({ classroom, onUnlocked, onClose, children }: DialogProps): JSX.Element {
  const t = useWords();
  const entry = usePinEntry(classroom);
  return (
    <Dialog
      id="pin"
      title={t.pin.title()}
      confirm={t.pin.unlock()}
      check={entry.unlock}
      onConfirm={onUnlocked}
      onClose={onClose}
    >
      <PinEntry entry={entry} classroom={classroom} />
      {children}
    </Dialog>
  );
}
