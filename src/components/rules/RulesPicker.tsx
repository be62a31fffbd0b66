import type { JSX } from 'preact';
import { PRESETS, SWITCHES, differingSwitches, presets, switches } from '../../engine';
import type { Rules } from '../../engine';
import type { Words } from '../../i18n';
import { Button } from '../Button';
import { tellSetting } from '../telling/rules';

interface Props {
  readonly t: Words;
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

/** Every preset and every switch. Its page imports `styles/rules-picker.css` and the `rules` messages. */
export function RulesPicker({ t, rules, onChange }: Props): JSX.Element {
  return (
    <div class="rules-picker">
      <div class="actions" role="group" aria-label={t.rules.presets()}>
        {PRESETS.map((preset) => (
          <Button
            isPressed={differingSwitches(rules, presets[preset]).length === 0}
            onClick={() => onChange(presets[preset])}
          >
            {t.rules[preset]()}
          </Button>
        ))}
      </div>
      {SWITCHES.map((name) => {
        const values = name === 'stones' ? [...switches.stones].sort() : switches[name];
        const options = values.map((value): Rules => ({ ...rules, [name]: value }));
        return (
          <label>
            <span>{t.rules[name]()}</span>
            <select
              value={String(rules[name])}
              onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}
            >
              {options.map((option) => (
                <option value={String(option[name])}>{tellSetting(t, option, name)}</option>
              ))}
            </select>
          </label>
        );
      })}
    </div>
  );
}
