import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { watchSaved } from '../../storage/savedRecord';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { Button, LinkButton } from '../../components/ui/Button';
import { Dialog } from '../../components/ui/Dialog';
import { BackupTools } from './BackupTools';
import { LearnerDialog, NewLearnerDialog } from '../../components/learners/LearnerDialog';
import { LearnerList } from '../../components/learners/LearnerList';
import { changeLearner, choose, labelOf, removeLearner, roster, whoIsPlaying } from '../../storage/learners';
import type { Learner } from '../../storage/learners';

type Asking = 'add' | 'change' | 'remove';

export function LearnersPage({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const [{ learners, playing }, setHere] = useState<{ learners: readonly Learner[]; playing?: Learner }>(roster.empty);
  useLayoutEffect(() => watchSaved(() => setHere({ ...roster.read(), playing: whoIsPlaying() })), []);
  const [asking, ask] = useState<Asking>();
  const onClose = (): void => ask(undefined);
  const name = playing ? nameInSentence(labelOf(playing)) : '';

  return (
    <>
      <LearnerList
        t={t}
        learners={learners}
        playing={playing?.id}
        onPick={({ id }) => choose(id)}
        onAdd={() => ask('add')}
      />
      {playing && (
        <div class="actions">
          <LinkButton look="main" href={pathTo(locale, '/')}>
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
      <BackupTools t={t} />
      {asking === 'add' && <NewLearnerDialog t={t} onClose={onClose} />}
      {asking === 'change' && playing && (
        <LearnerDialog t={t} title={t.learners.change()} learner={playing} onSave={changeLearner} onClose={onClose} />
      )}
      {asking === 'remove' && playing && (
        <Dialog
          {...{ t, onClose }}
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
}
