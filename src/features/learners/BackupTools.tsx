import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { saveBackup } from '../../components/learners/saveBackup';
import { Button } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { MOST_MEGABYTES, readBackup } from '../../storage/backup';
import type { Backup, BadFile } from '../../storage/backup';
import { MOST_LEARNERS } from '../../storage/learners';
import { restore } from '../../storage/restore';
import type { NotRestored } from '../../storage/restore';
import { RestoreDialog } from './RestoreDialog';
import { RoomDialog } from './RoomDialog';
import { tellRestored } from './backupContents';
import './backup.css';

export function BackupTools(): JSX.Element {
  const t = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const [offered, setOffered] = useState<Backup>();
  const [{ refusal, done }, setNews] = useState<{ refusal?: BadFile | NotRestored; done?: string }>({});
  const [isMakingRoom, setMakingRoom] = useState(false);

  async function offer(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const backup = await readBackup(file);
    // The same file can then be picked again.
    input.value = '';
    setNews(typeof backup === 'string' ? { refusal: backup } : {});
    if (typeof backup !== 'string') setOffered(backup);
  }

  return (
    <section aria-labelledby="backup">
      <div class="heading">
        <h2 id="backup">{t.backup.title()}</h2>
      </div>
      <p class="help">{t.backup.why()}</p>
      <div class="actions">
        <Button onClick={() => void saveBackup(t).then((said) => setNews({ done: said }))}>{t.backup.save()}</Button>
        <Button onClick={() => picker.current?.click()}>{t.backup.restore()}</Button>
        <Button look="quiet" onClick={() => setMakingRoom(true)}>
          {t.room.title()}
        </Button>
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => void offer(currentTarget)} />
      </div>
      <p role="status">{done}</p>
      <Alert>
        {refusal &&
          `${t.backup[refusal]({ limit: refusal === 'tooBig' ? MOST_MEGABYTES : MOST_LEARNERS })} ${t.backup.unchanged()}`}
      </Alert>
      <p class="help">{t.backup.safari()}</p>
      {offered && (
        <RestoreDialog
          backup={offered}
          onRestore={(joins) => {
            const refused = restore(offered, joins);
            setNews(refused ? { refusal: refused } : { done: tellRestored(t, offered) });
          }}
          onClose={() => setOffered(undefined)}
        />
      )}
      {isMakingRoom && <RoomDialog onClose={() => setMakingRoom(false)} />}
    </section>
  );
}
