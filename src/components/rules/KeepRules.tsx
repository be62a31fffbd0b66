import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { differingSwitches } from '../../engine/core';
import type { Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { myRules, saveMyRules, useMyRules } from '../rules-picker/myRules';
import { Button } from '../ui/Button';
import { useFocusHeir } from '../ui/focus';

/** Saves these as the reader's own rules, or says that they are. */
export function KeepRules({ t, rules }: { t: Words; rules: Rules }): JSX.Element {
  const mine = useMyRules();
  const isMine = mine !== undefined && differingSwitches(mine, rules).length === 0;
  const root = useRef<HTMLDivElement>(null);
  useFocusHeir(root, ['[role=status]']);
  return (
    <div ref={root} class="keep-rules">
      {!isMine && <Button onClick={() => saveMyRules(rules)}>{t.keepRules.save()}</Button>}
      <p class="help" role="status" tabIndex={-1}>
        {isMine && (myRules.isSaved() ? t.keepRules.saved() : t.keepRules.notSaved())}
      </p>
    </div>
  );
}
