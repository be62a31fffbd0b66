import { object, string } from 'valibot';
import { formatRules, parseRules, presets } from '../engine';
import type { Rules } from '../engine';
import { savedRecord } from './record';

// Saved as link parameters, which are permanent already.
const record = savedRecord('rules', object({ rules: string() }), { rules: '' });

/** The rules that the referee and a new game start with, unless a link names a game. */
export function readDefaultRules(): Rules {
  const parsed = parseRules(record.read().rules);
  return parsed.ok ? parsed.value : presets.standard;
}

export function saveDefaultRules(rules: Rules): void {
  record.update(() => ({ rules: formatRules(rules) }));
}
