import type { JSX } from 'preact';
import { PRESETS, SWITCHES, differingSwitches, presets } from '../../engine';
import type { Rules } from '../../engine';
import type { Words } from '../../i18n';
import { settingsOf, tellSetting } from '../../narration/rules';
import { Button } from '../ui/Button';
import { Select } from '../ui/Field';
import { useMyRules } from './myRules';
import './rules-picker.css';

interface Props {
  readonly t: Words;
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

/** Every preset, the reader's own rules, and every switch. */
export function RulesPicker({ t, rules, onChange }: Props): JSX.Element {
  const mine = useMyRules();
  const choice = (name: string, these: Rules): JSX.Element => (
    <Button isPressed={differingSwitches(rules, these).length === 0} onClick={() => onChange(these)}>
      {name}
    </Button>
  );
  return (
    <div class="rules-picker">
      <div class="actions" role="group" aria-label={t.rules.presets()}>
        {PRESETS.map((preset) => choice(t.rules[preset](), presets[preset]))}
        {mine && choice(t.rules.mine(), mine)}
      </div>
      {SWITCHES.map((name) => (
        <Select
          label={t.rules[name]()}
          value={rules[name]}
          options={settingsOf(name)}
          nameOf={(value) => tellSetting(t, { ...rules, [name]: value }, name)}
          onChange={(value) => onChange({ ...rules, [name]: value })}
        />
      ))}
    </div>
  );
}
