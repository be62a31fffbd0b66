import { useMemo } from 'preact/hooks';
import { useSaved } from '../../browser/useLive';
import type { Rules } from '../../engine/core';
import { rulesIn } from '../../state/myRules';
import { records } from '../../storage/registry';

export function useMyRules(): Rules | undefined {
  const saved = useSaved(records.rules);
  return useMemo(() => rulesIn(saved), [saved]);
}
