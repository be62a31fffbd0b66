import type { JSX } from 'preact';
import { SWITCHES, differingSwitches, presets, settingOf } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { settingsOf, tellRules, tellSetting } from '../../narration/rules';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { Select } from '../ui/Field';
import { useWords } from '../ui/useWords';
import { OFFERED } from './offered';
import { useMyRules } from './useMyRules';
import './rules-picker.css';

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
  /** Whether the board is mirrored, and the way to change that. */
  readonly mirror: readonly [boolean, (isMirrored: boolean) => void];
}

/** Two presets and the reader's own rules, with every switch folded beneath. */
export function RulesPicker({ rules, onChange, mirror: [isMirrored, setMirrored] }: Props): JSX.Element {
  const t = useWords();
  const mine = useMyRules();
  const isOffered = OFFERED.some((preset) => differingSwitches(rules, presets[preset]).length === 0);
  const choice = (name: string, these: Rules): JSX.Element => (
    <Button isPressed={differingSwitches(rules, these).length === 0} onClick={() => onChange(these)}>
      {name}
    </Button>
  );
  return (
    <div class="rules-picker">
      <div class="actions" role="group" aria-label={t.rules.presets()}>
        {OFFERED.map((preset) => choice(t.rules[preset](), presets[preset]))}
        {mine && choice(t.rules.mine(), mine)}
      </div>
      <details>
        <summary>
          {t.rules.house()} {!isOffered && <small>{tellRules(t, rules)}</small>}
        </summary>
        <div class="switches">
          {SWITCHES.map((name) => (
            <Select
              label={t.rules[name]()}
              value={settingOf(rules, name)}
              options={settingsOf(name)}
              nameOf={(value) => tellSetting(t, { ...rules, [name]: value }, name)}
              onChange={(value) => onChange({ ...rules, [name]: value })}
            />
          ))}
          <Checkbox label={t.rules.mirror()} isChecked={isMirrored} onChange={setMirrored} />
          {choice(t.rules.named({ preset: t.rules.vying() }), presets.vying)}
        </div>
      </details>
    </div>
  );
}
