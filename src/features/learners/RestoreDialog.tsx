import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../components/ui/Dialog';
import { Select } from '../../components/ui/Field';
import { useWords } from '../../components/ui/useWords';
import type { Backup } from '../../storage/backup';
import type { Classes } from '../../storage/classes/types';
import { everyone } from '../../storage/learners';
import type { Learner } from '../../storage/records/device';
import { damageIn, earlierJoins } from '../../storage/restore';
import type { Joins } from '../../storage/restore';
import { classesIn, tellWho, tellWork } from './backupContents';

interface DestinationProps {
  readonly id: string;
  readonly here: readonly Learner[];
  readonly joins: Joins;
  readonly onChange: (joins: Joins) => void;
}

/** Only the same id is taken for the same learner. Anyone else is new, unless the reader says or has said otherwise. */
function Destination({ id, here, joins, onChange }: DestinationProps): JSX.Element {
  const t = useWords();
  const tellJoining = (other?: string): string => {
    const learner = here.find((each) => each.id === other);
    if (!learner) return here.length > 0 ? t.restore.asNew() : t.restore.asFirst();
    return learner.picture ? t.restore.joins({ name: tellWho(t, learner) }) : t.restore.joinsLone();
  };
  if (here.length === 0 || here.some((learner) => learner.id === id)) return <p>{tellJoining(id)}</p>;
  return (
    <Select
      label={t.restore.where()}
      value={joins[id] ?? id}
      options={[id, ...here.map((learner) => learner.id)]}
      nameOf={tellJoining}
      onChange={(other) => onChange({ ...joins, [id]: other })}
    />
  );
}

interface Props {
  readonly backup: Backup;
  readonly classesHere: Classes;
  readonly onRestore: (joins: Joins) => void;
  readonly onClose: () => void;
}

/** Shows whose work a backup holds and where it will go, before anything changes. */
export function RestoreDialog({ backup, classesHere, onRestore, onClose }: Props): JSX.Element {
  const t = useWords();
  const [joins, setJoins] = useState(() => earlierJoins(backup));
  const [{ here, isDamaged, learners, classes }] = useState(() => ({
    here: everyone(),
    isDamaged: damageIn(backup).length > 0,
    learners: backup.learners.map((learner) => ({
      id: learner.id,
      who: tellWho(t, learner),
      work: tellWork(t, learner.records),
    })),
    classes: classesIn(t, backup, classesHere),
  }));
  return (
    <Dialog
      id="restore"
      title={t.restore.title()}
      confirm={t.restore.confirm()}
      onConfirm={() => onRestore(joins)}
      onClose={onClose}
    >
      <p>{learners.length + classes.length > 0 ? t.restore.adds() : t.restore.onlySettings()}</p>
      {isDamaged && <p class="notice alert">{t.restore.damaged()}</p>}
      {backup.lacksClasses && <p class="notice">{t.restore.lacksClasses()}</p>}
      <ul class="backup-contents">
        {learners.map(({ id, who, work }) => (
          <li>
            <strong>{who}</strong>
            <p class="help">{work}</p>
            <Destination {...{ id, here, joins }} onChange={setJoins} />
          </li>
        ))}
        {classes.map(({ name, count, isHere, returning }) => (
          <li>
            <strong>{name}</strong>
            <p class="help">{t.restore.results({ count })}</p>
            <p>{isHere ? t.restore.joinsClass() : t.restore.newClass()}</p>
            {returning.length > 0 && <p class="help">{t.restore.returning({ names: t.list(returning) })}</p>}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
