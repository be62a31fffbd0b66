import type { JSX, Ref, TargetedClipboardEvent } from 'preact';
import { Field } from './Field';
import { useWords } from './useWords';

/** A browser takes seconds to lay out a text box of many thousand lines, so a longer text is kept out of it. */
const LONGEST_SHOWN = 20_000;

interface Props {
  readonly label: string;
  readonly rows: number;
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly fieldRef?: Ref<HTMLTextAreaElement>;
}

/** A text box that takes a paste of any length. */
export function PasteField({ label, rows, text, onChange, fieldRef }: Props): JSX.Element {
  const t = useWords();
  const isLong = text.length > LONGEST_SHOWN;
  function onPaste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    onChange(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }
  return (
    <Field label={label}>
      <textarea
        ref={fieldRef}
        rows={rows}
        value={isLong ? '' : text}
        placeholder={isLong ? t.receiving.longPaste({ length: text.length.toLocaleString(t.locale) }) : undefined}
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onPaste={onPaste}
      />
    </Field>
  );
}
