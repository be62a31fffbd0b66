import type { JSX } from 'preact';
import { nameInSentence } from '../../narration/names';
import { freshRun } from '../../state/run/sets';
import { sharers } from '../../storage/learners';
import { playingId } from '../../storage/playing';
import { NewLearnerDialog } from '../learners/LearnerDialog';
import { LearnerList } from '../learners/LearnerList';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useWords } from '../ui/useWords';
import type { Running } from './useRun';

/** Which learner is this; is this run yours; shall it be cleared; and what is the new learner called. */
export type Question = 'who' | 'yours' | 'fresh' | 'add';

interface Props {
  readonly question: Question;
  readonly running: Running;
  readonly ask: (question: Question) => void;
  readonly onClose: () => void;
}

/** Give it its question as `key`, so that each one opens anew. */
export function RunOwnerDialog({ question, running, ask, onClose }: Props): JSX.Element {
  const t = useWords();
  const { run } = running;
  const name = nameInSentence(run.name);
  const startFresh = (): void => running.ask({ kind: 'switch', run: freshRun(run) });

  switch (question) {
    case 'who':
      return (
        <Dialog id="who" title={t.learners.title()} onClose={onClose}>
          <LearnerList
            learners={sharers()}
            playing={playingId()}
            onAdd={() => ask('add')}
            onChosen={() => document.querySelector<HTMLDialogElement>('#who')?.close()}
          />
        </Dialog>
      );
    case 'yours':
      return (
        <Dialog
          id="yours"
          title={name ? t.setRun.areYou({ name }) : t.setRun.isYours()}
          cancel={t.setRun.carryOn()}
          confirm={t.setRun.addMe()}
          onConfirm={() => ask('add')}
          onClose={onClose}
        >
          <p>{t.setRun.yoursText()}</p>
          <Button look="quiet" onClick={() => ask('fresh')}>
            {t.setRun.fresh()}
          </Button>
        </Dialog>
      );
    case 'fresh':
      return (
        <Dialog
          id="start-fresh"
          title={t.setRun.freshTitle()}
          confirm={t.setRun.freshConfirm()}
          onConfirm={startFresh}
          onClose={onClose}
        >
          <p>{t.setRun.freshText()}</p>
        </Dialog>
      );
    case 'add':
      return <NewLearnerDialog loneName={run.name} onAdded={() => running.ask({ kind: 'claim' })} onClose={onClose} />;
  }
}
