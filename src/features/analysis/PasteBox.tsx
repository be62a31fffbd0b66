import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Form } from '../../components/ui/Form';
import { Alert } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { limits } from '../../engine/core';

interface Props {
  readonly text: string;
  readonly problem?: string;
  readonly onType: (text: string) => void;
  readonly onRead: (text: string) => void;
}

/** A paste anywhere on the page is read at once. Typed text waits for the button. */
export function PasteBox({ text, problem, onType, onRead }: Props): JSX.Element {
  const t = useWords();
  const box = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    const paste = (event: ClipboardEvent): void => {
      const pasted = event.clipboardData?.getData('text');
      if (!pasted || !box.current) return;
      // The browser can take seconds to lay out a huge paste, so it is not left to insert it.
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = box.current;
      onRead(
        event.target === box.current ? value.slice(0, selectionStart) + pasted + value.slice(selectionEnd) : pasted,
      );
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  });

  return (
    <Form class="paste-box" onSubmit={() => onRead(text)}>
      <h2>
        <label for="pasted">{t.referee.paste()}</label>
      </h2>
      <textarea
        ref={box}
        id="pasted"
        rows={3}
        value={text}
        placeholder={t.referee.pasteHelp()}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && 'problem'}
        onInput={({ currentTarget: { value } }) => (value.length > limits.characters ? onRead : onType)(value)}
      />
      <Alert id="problem">{problem}</Alert>
      <Button>{t.referee.read()}</Button>
    </Form>
  );
}
