import { string } from '../../browser/shapes';
import { savedRecord } from '../../storage/savedRecord';
import { useSaved } from '../../browser/useSaved';
import { formatRules, parseRules } from '../../engine/core';
import type { Rules } from '../../engine/core';

/** The rules that the referee and a new game start with. They are saved as link parameters, which are permanent. */
export const myRules = savedRecord({
  name: 'rules',
  owner: 'device',
  isReleased: true,
  fields: { rules: string },
  empty: { rules: '' },
});

function rulesIn({ rules }: { rules: string }): Rules | undefined {
  const parsed = parseRules(rules);
  return rules && parsed.ok ? parsed.value : undefined;
}

/** Absent until the reader has saved some. */
export const readMyRules = (): Rules | undefined => rulesIn(myRules.read());

export const useMyRules = (): Rules | undefined => rulesIn(useSaved(myRules));

export const saveMyRules = (rules: Rules): void => myRules.update(() => ({ rules: formatRules(rules) }));
