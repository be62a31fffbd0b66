import { formatRules, namesGame, parseRules, presets } from '../engine/core';
import type { NotationError, Rules } from '../engine/core';
import { records } from '../storage/registry';

export function rulesIn({ rules }: { rules: string }): Rules | undefined {
  const parsed = parseRules(rules);
  return rules && parsed.ok ? parsed.value : undefined;
}

/** Absent until the reader has saved some. */
export const readMyRules = (): Rules | undefined => rulesIn(records.rules.read());

export const usualRules = (): Rules => readMyRules() ?? presets.standard;

export const saveMyRules = (rules: Rules): void => void records.rules.update(() => ({ rules: formatRules(rules) }));

/** Rules that come before the reader's saved ones. */
export interface Choice {
  readonly rules?: Rules;
  readonly source?: 'linked' | 'chosen';
  readonly error?: NotationError;
}

export function rulesInLink(search: string): Choice {
  const linked = parseRules(search);
  if (!linked.ok) return { rules: presets.standard, error: linked.error };
  return namesGame(search) ? { rules: linked.value, source: 'linked' } : {};
}
