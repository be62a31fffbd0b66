import { formatMoves, nearestPreset } from '../../engine';
import type { IllegalAction, NotationError, Rules, Switch } from '../../engine';
import type { Words } from '../../i18n';

type Setting = { [Name in Switch]: `${Name}=${Rules[Name]}` }[Switch];

/** One switch's setting in plain words, such as "Empty captures count". */
export function tellSetting(t: Words, rules: Rules, name: Switch): string {
  return t.rules[`${name}=${rules[name]}` as Setting]();
}

/** A rule set's name: its nearest preset, and whatever differs from that. */
export function tellRules(t: Words, rules: Rules): string {
  const { preset, changes } = nearestPreset(rules);
  const facts = { preset: t.rules[preset](), changes: changes.map((name) => tellSetting(t, rules, name)).join(' · ') };
  return changes.length > 0 ? t.rules.changed(facts) : t.rules.named(facts);
}

export function tellNotationError(t: Words, error: NotationError): string {
  const limit = 'limit' in error ? error.limit.toLocaleString(t.locale) : '';
  return t.notation[error.code]({ count: 0, text: '', number: 0, name: '', allowed: '', ...error, limit });
}

export function tellIllegal(t: Words, { index, action, reason }: IllegalAction): string {
  return t.illegal[reason]({ number: index + 1, move: formatMoves([action]).toUpperCase() });
}
