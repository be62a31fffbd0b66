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
  /** Options that follow each other with the same answer are set under it. */
  readonly groupOf?: (option: Value) => string;
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({
  value,
  options,
  nameOf,
  groupOf,
  onChange,
  ...field
}: SelectProps<Value>): JSX.Element {
  const optionsIn = (group?: string): JSX.Element[] =>
    options
      .filter((option) => groupOf?.(option) === group)
      .map((option) => <option value={String(option)}>{nameOf(option)}</option>);
  const groups = groupOf && [...new Set(options.map(groupOf))];
  return (
    <Field {...field}>
      <select value={String(value)} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}>
        {groups?.map((group) => <optgroup label={group}>{optionsIn(group)}</optgroup>) ?? optionsIn()}
      </select>
    </Field>
  );
}
