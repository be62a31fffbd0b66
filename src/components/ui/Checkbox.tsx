import type { JSX } from 'preact';
import './field.css';

interface Props {
  readonly label: string;
  /** Only a screen reader is told the label. */
  readonly isLabelHidden?: boolean;
  readonly isChecked: boolean;
  readonly onChange: (isChecked: boolean) => void;
}

export function Checkbox({ label, isLabelHidden, isChecked, onChange }: Props): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={isChecked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {isLabelHidden ? <span class="visually-hidden">{label}</span> : label}
    </label>
  );
}
