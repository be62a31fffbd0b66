import { formatRules, parseRules, presets } from '../engine/core';
import type { Rules } from '../engine/core';
import { records } from '../storage/registry';

export function rulesIn({ rules }: { rules: string }): Rules | undefined {
  const parsed = parseRules(rules);
  return rules && parsed.ok ? parsed.value : undefined;
}

/** Absent until the reader has saved some. */
export const readMyRules = (): Rules | undefined => rulesIn(records.rules.read());

export const usualRules = (): Rules => readMyRules() ?? presets.standard;

export const saveMyRules = (rules: Rules): void => void records.rules.update(() => ({ rules: formatRules(rules) }));
