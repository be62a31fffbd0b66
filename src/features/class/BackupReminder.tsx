import type { JSX } from 'preact';
import { useSaved } from '../../browser/useLive';
import { useTask } from '../../browser/useTask';
import { saveBackup } from '../../components/learners/saveBackup';
import { Button } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { lastChange } from '../../storage/classes/attempts';
import { records } from '../../storage/registry';
import { isPersisted } from '../../storage/webStorage';
import { useClassPage } from './context';

/** Shown while the browser may erase work that no backup has. */
export function BackupReminder(): JSX.Element | null {
  const t = useWords();
  const { data, say } = useClassPage();
  const backedUp = useSaved(records.backedUp, ({ at }) => at);
  const hasWork = data.waiting.length > 0 || data.classes.some(({ pupils }) => pupils.length > 0);
  const persisted = useTask(hasWork || undefined, isPersisted);
  const mayBeErased = persisted.status === 'failed' || (persisted.status === 'done' && !persisted.value);
  if (!mayBeErased || lastChange(data) === backedUp) return null;
  return (
    <div class="notice reminder screen-only">
      <p>{t.classPage.mayErase()}</p>
      <Button onClick={() => void saveBackup(t, data).then(say)}>{t.backup.save()}</Button>
    </div>
  );
}
