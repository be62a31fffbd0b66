import { USUAL_STONES, nearestPreset, settingOf, switches } from '../engine/core';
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

/** A rule set's name: its nearest preset, and whatever differs from that. */
export function tellRules(t: Words, rules: Rules): string {
  const { preset, changes } = nearestPreset(rules);
  const facts = { preset: t.rules[preset](), changes: changes.map((name) => tellSetting(t, rules, name)).join(' · ') };
  return changes.length > 0 ? t.rules.changed(facts) : t.rules.named(facts);
}
