import { PRESETS, SWITCHES, presets, switches } from '../rules';
import type { Rules } from '../rules';
import { readParameter, readQuery } from './query';
import type { Query } from './query';
import { accept, excerpt, refuse, tidy } from './text';
import type { Parsed } from './text';

export function parseRules(search: string): Parsed<Rules> {
  const query = readQuery(search);
  const preset = readChoice(query, 'rules', PRESETS);
  if (!preset.ok) return preset;

  let rules = presets[preset.value ?? 'standard'];
  for (const name of SWITCHES) {
    const choice = readChoice<Rules[typeof name]>(query, name, switches[name]);
    if (!choice.ok) return choice;
    rules = { ...rules, [name]: choice.value ?? rules[name] };
  }
  return accept(rules);
}

/** A parameter that must be one of a few values, if it is there at all. */
export function readChoice<Value>(query: Query, name: string, allowed: readonly Value[]): Parsed<Value | undefined> {
  const text = readParameter(query, name);
  if (!text.ok) return text;
  if (text.value === undefined) return accept(undefined);

  const word = tidy(text.value).replace(/[\s_-]+/g, '-');
  const value = allowed.find((candidate) => String(candidate) === word);
  if (value !== undefined) return accept(value);
  const listed = typeof allowed[0] === 'number' ? [...allowed].sort((one, other) => +one - +other) : allowed;
  return refuse({ code: 'unknown-value', name, text: excerpt(text.value), allowed: listed.join(', ') });
}
