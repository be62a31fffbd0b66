import type { ComponentChildren, JSX } from 'preact';
import './field.css';

interface Props<Value> {
  /** Only a screen reader is told this. */
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Value[];
  readonly nameOf: (option: Value) => ComponentChildren;
  readonly onChange: (value: Value) => void;
}

/** One of a few, side by side. */
export function Segments<Value>({ label, value, options, nameOf, onChange }: Props<Value>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map((option) => (
        <label>
          <input type="radio" name={label} checked={option === value} onChange={() => onChange(option)} />
          <span>{nameOf(option)}</span>
        </label>
      ))}
    </fieldset>
  );
}
