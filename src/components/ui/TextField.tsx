import type { JSX } from 'preact';
import { Field } from './Field';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly maxLength: number;
  readonly onChange: (value: string) => void;
}

export function TextField({ label, onChange, ...input }: Props): JSX.Element {
  return (
    <Field label={label}>
      <input {...input} autocomplete="off" onInput={({ currentTarget }) => onChange(currentTarget.value)} />
    </Field>
  );
}
