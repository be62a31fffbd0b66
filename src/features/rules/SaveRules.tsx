import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { saveMyRules, useMyRules } from '../../components/rules-picker/myRules';
import { Button } from '../../components/ui/Button';
import { useFocusHeir } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { differingSwitches } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { records } from '../../storage/registry';

/** Saves these as the reader's own rules, or says that they are. */
export function SaveRules({ rules }: { rules: Rules }): JSX.Element {
  const t = useWords();
  const mine = useMyRules();
  const isMine = mine !== undefined && differingSwitches(mine, rules).length === 0;
  const root = useRef<HTMLDivElement>(null);
  useFocusHeir(root, ['[role=status]']);
  return (
    <div ref={root} class="save-rules">
      {!isMine && <Button onClick={() => saveMyRules(rules)}>{t.saveRules.save()}</Button>}
      <p class="help" role="status" tabIndex={-1}>
        {isMine && (records.rules.isSaved() ? t.saveRules.saved() : t.saveRules.notSaved())}
      </p>
    </div>
  );
}
