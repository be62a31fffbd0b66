import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLive } from '../../browser/useLive';
import { LearnerDialog, NewLearnerDialog } from '../../components/learners/LearnerDialog';
import { LearnerList } from '../../components/learners/LearnerList';
import { Button, LinkButton } from '../../components/ui/Button';
import { Dialog } from '../../components/ui/Dialog';
import { useWords, withLocale } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { labelOf, sharers, whoIsPlaying } from '../../storage/learners';
import { changeLearner, removeLearner } from '../../storage/sharing';
import { BackupTools } from './BackupTools';

type Asking = 'add' | 'change' | 'remove';

export const LearnersPage = withLocale(function LearnersPage(): JSX.Element {
  const t = useWords();
  const learners = useLive(sharers, []);
  const playing = useLive(whoIsPlaying, undefined);
  const [asking, ask] = useState<Asking>();
  const onClose = (): void => ask(undefined);
  const name = playing ? nameInSentence(labelOf(playing)) : '';

  return (
    <>
      <LearnerList learners={learners} playing={playing?.id} onAdd={() => ask('add')} />
      {playing && (
        <div class="actions">
          <LinkButton look="main" href={pathTo(t.locale, '/')}>
            {t.learners.playAs({ name })}
          </LinkButton>
          <Button look="quiet" onClick={() => ask('change')}>
            {t.learners.change()}
          </Button>
          <Button look="quiet" onClick={() => ask('remove')}>
            {t.learners.remove()}
          </Button>
        </div>
      )}
      <BackupTools />
      {asking === 'add' && <NewLearnerDialog onClose={onClose} />}
      {asking === 'change' && playing && (
        <LearnerDialog title={t.learners.change()} learner={playing} onSave={changeLearner} onClose={onClose} />
      )}
      {asking === 'remove' && playing && (
        <Dialog
          onClose={onClose}
          id="remove-learner"
          title={t.learners.removeTitle({ name })}
          confirm={t.learners.remove()}
          onConfirm={() => removeLearner(playing.id)}
        >
          <p>{t.learners.removeText()}</p>
        </Dialog>
      )}
    </>
  );
});
