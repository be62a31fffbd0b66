import type { JSX } from 'preact';
import { Checkbox } from '../../components/ui/Checkbox';

interface Props<Id> {
  readonly id?: string;
  readonly isDisabled: boolean;
  readonly legend: string;
  readonly options: readonly Id[];
  readonly ticked: readonly Id[];
  readonly nameOf: (id: Id) => string;
  readonly onChange: (ticked: Id[], last: Id) => void;
}

/** A named group of checkboxes. It tells which are ticked, in order, and which was touched `last`. */
export function Ticks<Id>({ id, isDisabled, legend, options, ticked, nameOf, onChange }: Props<Id>): JSX.Element {
  const toggle = (option: Id, isOn: boolean): void =>
    onChange(
      options.filter((each) => (each === option ? isOn : ticked.includes(each))),
      option,
    );
  return (
    <fieldset id={id} class="ticks" disabled={isDisabled}>
      <legend>{legend}</legend>
      {options.map((option) => (
        <Checkbox
          label={nameOf(option)}
          isChecked={ticked.includes(option)}
          onChange={(isOn) => toggle(option, isOn)}
        />
      ))}
    </fieldset>
  );
}
