import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OpenClassroom } from '../../components/classroom/useClassroom';
import { saveBackup } from '../../components/learners/saveBackup';
import { Button } from '../../components/ui/Button';
import { FileButton } from '../../components/ui/FileButton';
import { Alert } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { readBackup } from '../../storage/backup';
import type { Backup, BadFile } from '../../storage/backup';
import { classesOf, restore } from '../../storage/restore';
import type { Joins, NotRestored } from '../../storage/restore';
import { RestoreDialog } from './RestoreDialog';
import { RoomDialog } from './RoomDialog';
import { tellRefusal, tellRestored } from './backupContents';
import type { PinGate } from './usePinGate';
import './backup.css';

export function BackupTools({
  classroom,
  withPin,
}: {
  classroom: OpenClassroom;
  withPin: PinGate['withPin'];
}): JSX.Element {
  const t = useWords();
  const [offered, setOffered] = useState<Backup>();
  const [{ refusal, done }, setNews] = useState<{ refusal?: BadFile | NotRestored; done?: string }>({});
  const [isMakingRoom, setMakingRoom] = useState(false);

  async function offer(file: File): Promise<void> {
    const backup = await readBackup(file);
    setNews(typeof backup === 'string' ? { refusal: backup } : {});
    if (typeof backup === 'string') return;
    // The dialog names pupils, and a restore changes the classes.
    if (classesOf(backup)) withPin(() => setOffered(backup));
    else setOffered(backup);
  }

  async function save(isUnlocked: boolean): Promise<void> {
    const { after, isSaved } = await classroom.run();
    setNews({ done: await saveBackup(t, isUnlocked && (isSaved || after.lock) ? after : undefined) });
  }

  function askToSave(): void {
    const { classes, waiting } = classroom.data;
    const without = (): void => {
      document.querySelector<HTMLDialogElement>('#pin')?.close();
      void save(false);
    };
    if (classes.length + waiting.length === 0) void save(false);
    else withPin(() => void save(true), <Button onClick={without}>{t.pin.without()}</Button>);
  }

  async function confirm(backup: Backup, joins: Joins): Promise<void> {
    const refused = await restore(backup, joins);
    setNews(refused ? { refusal: refused } : { done: tellRestored(t, backup) });
    await classroom.run();
  }

  return (
    <section aria-labelledby="backup">
      <div class="heading">
        <h2 id="backup">{t.backup.title()}</h2>
      </div>
      <p class="help">{t.backup.why()}</p>
      <div class="actions">
        <Button onClick={askToSave}>{t.backup.save()}</Button>
        <FileButton onFile={offer}>{t.backup.restore()}</FileButton>
        <Button look="quiet" onClick={() => withPin(() => setMakingRoom(true))}>
          {t.room.title()}
        </Button>
      </div>
      <p role="status">{done}</p>
      <Alert>{refusal && tellRefusal(t, refusal)}</Alert>
      <p class="help">
        {t.backup.safari()} <a href={pathTo(t.locale, '/open/')}>{t.openLink.inApp()}</a>
      </p>
      {offered && (
        <RestoreDialog
          backup={offered}
          classesHere={classroom.data}
          onRestore={(joins) => void confirm(offered, joins)}
          onClose={() => setOffered(undefined)}
        />
      )}
      {isMakingRoom && <RoomDialog onClose={() => setMakingRoom(false)} />}
    </section>
  );
}
