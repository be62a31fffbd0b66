import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { saveBackup } from '../../components/learners/saveBackup';
import { Button } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { toast } from '../../components/ui/toast';
import { useWords, withLocale } from '../../components/ui/useWords';
import type { Trouble } from '../../storage/held';
import { RoomDialog } from './RoomDialog';

/** It can be closed, and comes again if the trouble passes and returns. */
function TroubleAlert({ trouble }: { trouble: Trouble }): JSX.Element | null {
  const t = useWords();
  const [isClosed, setClosed] = useState(false);
  const [isMakingRoom, setMakingRoom] = useState(false);
  if (isClosed) return null;
  return (
    <>
      <div role="alert" class="notice alert">
        <span>{t.trouble[trouble]()}</span>
        <Button look="quiet" label={t.page.close()} onClick={() => setClosed(true)}>
          <Icon name="close" />
        </Button>
        {trouble === 'full' && (
          <div class="remedies">
            <Button look="quiet" onClick={() => void saveBackup(t).then(toast)}>
              {t.backup.save()}
            </Button>
            <Button look="quiet" onClick={() => setMakingRoom(true)}>
              {t.room.title()}
            </Button>
          </div>
        )}
      </div>
      {isMakingRoom && <RoomDialog onClose={() => setMakingRoom(false)} />}
    </>
  );
}

export const StorageAlerts = withLocale(function StorageAlerts(props: { troubles: readonly Trouble[] }): JSX.Element {
  return (
    <>
      {props.troubles.map((trouble) => (
        <TroubleAlert key={trouble} trouble={trouble} />
      ))}
    </>
  );
});
