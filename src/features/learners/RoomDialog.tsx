import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { saveBackup } from '../../components/learners/saveBackup';
import { Button } from '../../components/ui/Button';
import { Checkbox } from '../../components/ui/Checkbox';
import { Dialog } from '../../components/ui/Dialog';
import { toast } from '../../components/ui/toast';
import { useWords } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { troubles } from '../../storage/held';
import { DELETABLE, makeRoom, sizeOf } from '../../storage/room';
import type { Deletable } from '../../storage/room';

/** What can be deleted. It opens over the page, because leaving would lose what is not yet saved. */
export function RoomDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const t = useWords();
  const [offered] = useState(() =>
    DELETABLE.map((kind) => ({ kind, ...sizeOf(kind) })).filter(({ count }) => count > 0),
  );
  const [chosen, setChosen] = useState<readonly Deletable[]>([]);
  const [said, setSaid] = useState('');
  const remove = (): void => {
    makeRoom(chosen);
    toast(troubles().includes('full') ? t.room.stillFull() : t.room.deleted());
  };
  return (
    <Dialog
      id="room"
      title={t.room.title()}
      confirm={chosen.length > 0 ? t.room.delete() : undefined}
      onConfirm={remove}
      onClose={onClose}
    >
      <p>{offered.length > 0 ? t.room.intro() : t.room.nothing()}</p>
      <p>
        <Button onClick={() => void saveBackup(t).then(setSaid)}>{t.backup.save()}</Button>
      </p>
      <p class="help" role="status">
        {said}
      </p>
      {offered.map(({ kind, count, bytes }) => (
        <Checkbox
          label={t.room[kind]({ count, size: Math.ceil(bytes / 1000) })}
          isChecked={chosen.includes(kind)}
          onChange={(isOn) => setChosen(isOn ? [...chosen, kind] : chosen.filter((other) => other !== kind))}
        />
      ))}
      <p class="help">
        {t.room.more()}{' '}
        <a href={pathTo(t.locale, '/learners/')} target="_blank">
          {t.room.learners()}
        </a>
      </p>
    </Dialog>
  );
}
