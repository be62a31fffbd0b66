import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { saveMirror } from '../../browser/address/useMirror';
import { useSaved } from '../../browser/useLive';
import { useMyRules } from '../../components/rules-picker/useMyRules';
import { Button } from '../../components/ui/Button';
import { useFocusHeir } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import type { HouseRules } from '../../content/guide';
import { differingSwitches } from '../../engine/core';
import { saveMyRules } from '../../state/myRules';
import { records } from '../../storage/registry';

/** Saves these as the reader's own rules, or says that they are. */
export function SaveRules({ rules, isMirrored }: HouseRules): JSX.Element {
  const t = useWords();
  const mine = useMyRules();
  const isMirrorMine = useSaved(records.mirror).isMirrored === isMirrored;
  const isMine = mine !== undefined && differingSwitches(mine, rules).length === 0 && isMirrorMine;
  const save = (): void => {
    saveMyRules(rules);
    saveMirror(isMirrored);
  };
  const root = useRef<HTMLDivElement>(null);
  useFocusHeir(root, ['[role=status]']);
  return (
    <div ref={root} class="save-rules">
      {!isMine && <Button onClick={save}>{t.saveRules.save()}</Button>}
      <p class="help" role="status" tabIndex={-1}>
        {isMine && (records.rules.isSaved() ? t.saveRules.saved() : t.saveRules.notSaved())}
      </p>
    </div>
  );
}
