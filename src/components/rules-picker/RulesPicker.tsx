import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PRESETS, SWITCHES, differingSwitches, nearestPreset, presets, settingOf } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { settingsOf, tellRules, tellSetting } from '../../narration/rules';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { Select } from '../ui/Field';
import { useWords } from '../ui/useWords';
import { useMyRules } from './myRules';
import './rules-picker.css';

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
  /** Whether the board is mirrored, and the way to change that. */
  readonly mirror: readonly [boolean, (isMirrored: boolean) => void];
}

/** The presets and the reader's own rules, with every switch folded beneath. */
export function RulesPicker({ rules, onChange, mirror: [isMirrored, setMirrored] }: Props): JSX.Element {
  const t = useWords();
  const mine = useMyRules();
  // Few readers unfold the switches, so they are drawn only then.
  const [hasSwitches, setHasSwitches] = useState(false);
  const isPreset = nearestPreset(rules).changes.length === 0;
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
      <details>
        <summary onClick={() => setHasSwitches(true)}>
          {t.rules.house()} {!isPreset && <small>{tellRules(t, rules)}</small>}
        </summary>
        {hasSwitches && (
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
          </div>
        )}
      </details>
    </div>
  );
}
