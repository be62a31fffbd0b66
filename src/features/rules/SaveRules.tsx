import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { differingSwitches } from '../../engine/core';
import type { Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { myRules, saveMyRules, useMyRules } from '../../components/rules-picker/myRules';
import { Button } from '../../components/ui/Button';
import { useFocusHeir } from '../../components/ui/focus';

/** Saves these as the reader's own rules, or says that they are. */
export function SaveRules({ t, rules }: { t: Words; rules: Rules }): JSX.Element {
  const mine = useMyRules();
  const isMine = mine !== undefined && differingSwitches(mine, rules).length === 0;
  const root = useRef<HTMLDivElement>(null);
  useFocusHeir(root, ['[role=status]']);
  return (
    <div ref={root} class="save-rules">
      {!isMine && <Button onClick={() => saveMyRules(rules)}>{t.saveRules.save()}</Button>}
      <p class="help" role="status" tabIndex={-1}>
        {isMine && (myRules.isSaved() ? t.saveRules.saved() : t.saveRules.notSaved())}
      </p>
    </div>
  );
}
