import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLive } from '../../browser/useLive';
import { DeletedList } from '../../components/classroom/DeletedList';
import { useClassroom } from '../../components/classroom/useClassroom';
import { LearnerDialog, NewLearnerDialog } from '../../components/learners/LearnerDialog';
import { LearnerList } from '../../components/learners/LearnerList';
import { Button, LinkButton } from '../../components/ui/Button';
import { Checkbox } from '../../components/ui/Checkbox';
import { Dialog } from '../../components/ui/Dialog';
import { Alert } from '../../components/ui/Notice';
import { goTo } from '../../components/ui/focus';
import { toast } from '../../components/ui/toast';
import { useWords, withLocale } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { DAYS_KEPT, erase } from '../../storage/classes/deleted';
import { bringBackLearner, deleteLearner } from '../../storage/classes/deletedLearners';
import type { DeletedLearner } from '../../storage/classes/types';
import { labelOf, sharers, whoIsPlaying } from '../../storage/learners';
import type { Learner } from '../../storage/records/device';
import { changeLearner, removeLearner } from '../../storage/sharing';
import { BackupTools } from './BackupTools';
import { EraseProgress } from './EraseProgress';
import { tellRefusal, tellWho } from './backupContents';
import { usePinGate } from './usePinGate';

interface RemovingProps {
  readonly learner: Learner;
  readonly onRemove: (forGood: boolean) => void;
  readonly onClose: () => void;
}

function Removing({ learner, onRemove, onClose }: RemovingProps): JSX.Element {
  const t = useWords();
  const [forGood, setForGood] = useState(false);
  return (
    <Dialog
      onClose={onClose}
      id="remove-learner"
      title={t.learners.removeTitle({ name: nameInSentence(labelOf(learner)) })}
      confirm={t.learners.remove()}
      onConfirm={() => onRemove(forGood)}
    >
      <p>
        {t.learners.removeText()} {forGood ? t.deleted.forGood() : t.deleted.kept({ days: DAYS_KEPT })}
      </p>
      <Checkbox label={t.deleted.atOnce()} isChecked={forGood} onChange={setForGood} />
    </Dialog>
  );
}

export const LearnersPage = withLocale(function LearnersPage(): JSX.Element {
  const t = useWords();
  const learners = useLive(sharers, []);
  const playing = useLive(whoIsPlaying, undefined);
  const classroom = useClassroom();
  const { withPin, dialog } = usePinGate(classroom);
  const [asking, ask] = useState<'add' | 'change'>();
  const [removing, setRemoving] = useState<Learner>();
  const [problem, setProblem] = useState<string>();
  const onClose = (): void => ask(undefined);

  async function remove(learner: Learner, forGood: boolean): Promise<void> {
    setProblem(undefined);
    if (forGood) removeLearner(learner.id);
    else await deleteLearner(learner).catch(() => setProblem(t.deleted.notKept()));
    await classroom.run();
  }

  async function bringBack(one: DeletedLearner): Promise<void> {
    const refusal = await bringBackLearner(one);
    setProblem(refusal && tellRefusal(t, refusal));
    goTo('h1');
    if (!refusal) toast(t.deleted.isBack({ name: tellWho(t, one.learner) }));
    await classroom.run();
  }

  return (
    <>
      <LearnerList learners={learners} playing={playing?.id} onAdd={() => ask('add')} />
      {playing && (
        <div class="actions">
          <LinkButton look="main" href={pathTo(t.locale, '/')}>
            {t.learners.playAs({ name: nameInSentence(labelOf(playing)) })}
          </LinkButton>
          <Button look="quiet" onClick={() => ask('change')}>
            {t.learners.change()}
          </Button>
          <Button look="quiet" onClick={() => withPin(() => setRemoving(playing))}>
            {t.learners.remove()}
          </Button>
        </div>
      )}
      <Alert>{problem}</Alert>
      <DeletedList
        all={classroom.data.deleted.filter((each) => each.kind === 'learner')}
        nameOf={({ learner }) => tellWho(t, learner)}
        onBringBack={(one) => withPin(() => void bringBack(one))}
        onErase={(one) => withPin(() => void classroom.run(erase(one)))}
      />
      <BackupTools classroom={classroom} withPin={withPin} />
      {learners.length === 0 && <EraseProgress />}
      {asking === 'add' && <NewLearnerDialog onClose={onClose} />}
      {asking === 'change' && playing && (
        <LearnerDialog title={t.learners.change()} learner={playing} onSave={changeLearner} onClose={onClose} />
      )}
      {removing && (
        <Removing
          learner={removing}
          onRemove={(forGood) => void remove(removing, forGood)}
          onClose={() => setRemoving(undefined)}
        />
      )}
      {dialog}
    </>
  );
});
