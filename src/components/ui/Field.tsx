import type { ComponentChildren, JSX } from 'preact';
import './field.css';

interface FieldProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A label over one control. */
export function Field({ label, children }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Value[];
  readonly nameOf: (option: Value) => string;
  /** Options that follow each other with the same answer are set under it. */
  readonly groupOf?: (option: Value) => string;
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({ label, value, options, nameOf, groupOf, onChange }: SelectProps<Value>): JSX.Element {
  const optionsIn = (group?: string): JSX.Element[] =>
    options
      .filter((option) => groupOf?.(option) === group)
      .map((option) => <option value={String(option)}>{nameOf(option)}</option>);
  const groups = groupOf && [...new Set(options.map(groupOf))];
  return (
    <Field label={label}>
      <select value={String(value)} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}>
        {groups?.map((group) => <optgroup label={group}>{optionsIn(group)}</optgroup>) ?? optionsIn()}
      </select>
    </Field>
  );
}
