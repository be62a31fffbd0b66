import { USUAL_STONES, differingSwitches, nearestPreset, presets, settingOf, switches } from '../engine/core';
import type { Rules, Switch } from '../engine/core';
import type { Words } from '../i18n';

type Setting<Names extends Switch> = { [Name in Names]: `${Name}=${Required<Rules>[Name]}` }[Names];

/** The key of a setting's message, such as `capture=empty`. The type checker names any setting that has none. */
export const settingKey = <Name extends Switch>(rules: Rules, name: Name): Setting<Name> =>
  `${name}=${settingOf(rules, name)}` as Setting<Name>;

/** A switch's values in the order that they are offered: the usual numbers, or else the standard value, first. */
export const settingsOf = (name: Switch): Rules[Switch][] => [
  ...new Set([...(name === 'stones' ? USUAL_STONES : []), ...switches[name]]),
];

/** One switch's setting in plain words, such as "Empty captures count". */
export function tellSetting(t: Words, rules: Rules, name: Switch): string {
  return name === 'stones' ? t.rules.stonesEach({ count: rules.stones }) : t.rules[settingKey(rules, name)]();
}

/** Every way in which some rules differ from the standard ones. */
export const tellChanges = (t: Words, rules: Rules): string[] =>
  differingSwitches(rules, presets.standard).map((name) => tellSetting(t, rules, name));

/** A preset's name, or else all that differs from Standard, which is the one set that every reader has met. */
export function tellRules(t: Words, rules: Rules): string {
  const { preset, changes } = nearestPreset(rules);
  return changes.length === 0
    ? t.rules.named({ preset: t.rules[preset]() })
    : t.rules.changed({ preset: t.rules.standard(), changes: tellChanges(t, rules).join(' · ') });
}
