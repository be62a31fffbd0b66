import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button';

interface Props {
  readonly onFile: (file: File) => Promise<void>;
  readonly children: ComponentChildren;
}

/** Opens the device's file chooser. */
export function FileButton({ onFile, children }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await onFile(file);
    // The same file can then be picked again.
    input.value = '';
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{children}</Button>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => void take(currentTarget)} />
    </>
  );
}
