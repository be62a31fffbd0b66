import type { ComponentChildren, JSX } from 'preact';
import './field.css';

interface FieldProps {
  readonly label: string;
  /** Only a screen reader is told the label. */
  readonly isLabelHidden?: boolean;
  readonly children: ComponentChildren;
}

/** A label over one control. */
export function Field({ label, isLabelHidden, children }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span class={isLabelHidden ? 'visually-hidden' : undefined}>{label}</span>
      {children}
    </label>
  );
}

interface SelectProps<Value> extends Omit<FieldProps, 'children'> {
  readonly value: Value;
  readonly options: readonly Value[];
  readonly nameOf: (option: Value) => string;
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({ value, options, nameOf, onChange, ...field }: SelectProps<Value>): JSX.Element {
  return (
    <Field {...field}>
      <select value={String(value)} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}>
        {options.map((option) => (
          <option value={String(option)}>{nameOf(option)}</option>
        ))}
      </select>
    </Field>
  );
}
