import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { remember, readAddress, readAnchor } from '../../browser/address';
import { listen } from '../../browser/events';
import { PLAYING, playingId } from '../../storage/playing';
import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { forgetTries } from '../exercise/rememberedTries';
import { NewLearnerDialog } from '../learners/LearnerDialog';
import { LearnerList } from '../learners/LearnerList';
import { choose, roster } from '../../storage/learners';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { RETURNING } from './returning';
import type { Running } from './useRun';

type Question = 'who' | 'yours' | 'fresh' | 'add';

/** Makes sure that a run is the pupil's own: it asks on a fresh arrival, and has the buttons that hand the device on. */
export function useRunOwner(
  t: Words,
  { begun, learner, forget }: Running,
  isSaved: boolean,
): { buttons: JSX.Element; dialog: JSX.Element | undefined } {
  const [question, ask] = useState<Question | undefined>(() => {
    const { memory, isTranslated } = readAddress();
    if (!isSaved || memory.isOwn || isTranslated || readAnchor() === RETURNING) return undefined;
    return learner ? 'who' : begun && 'yours';
  });
  // The history entry remembers the answer, so that a reload does not ask again.
  useLayoutEffect(() => {
    if (isSaved && !question && !readAddress().memory.isOwn) remember({ isOwn: true }, '');
  });
  // Whoever was chosen in another tab may not be the one who comes back to this.
  useLayoutEffect(
    () =>
      listen(['storage'], (event) => isSaved && (event as StorageEvent).key === PLAYING && playingId() && ask('who')),
    [],
  );
  // A dialog that gives way to another reports its closing late.
  const onClose = (): void => ask((now) => (now === question ? undefined : now));
  const startFresh = (): void => {
    forgetTries();
    forget();
  };
  const name = nameInSentence(begun?.name ?? '');
  const fresh = { t, onClose, onConfirm: startFresh };

  const dialogs: Record<Question, () => JSX.Element> = {
    who: () => (
      <Dialog key="who" t={t} id="who" title={t.learners.title()} onClose={onClose}>
        <LearnerList
          t={t}
          learners={roster.read().learners}
          playing={learner}
          onAdd={() => ask('add')}
          onPick={({ id }) => {
            choose(id);
            document.querySelector<HTMLDialogElement>('#who')?.close();
          }}
        />
      </Dialog>
    ),
    yours: () => (
      <Dialog
        key="yours"
        {...fresh}
        id="yours"
        title={name ? t.setRun.areYou({ name }) : t.setRun.isYours()}
        cancel={t.setRun.carryOn()}
        confirm={t.setRun.notMine()}
      >
        <p>{t.setRun.yoursText()}</p>
        <Button look="quiet" onClick={() => ask('add')}>
          {t.setRun.addMe()}
        </Button>
      </Dialog>
    ),
    fresh: () => (
      <Dialog key="fresh" {...fresh} id="start-fresh" title={t.setRun.freshTitle()} confirm={t.setRun.freshConfirm()}>
        <p>{t.setRun.freshText()}</p>
      </Dialog>
    ),
    add: () => <NewLearnerDialog t={t} loneName={begun?.name} onClose={onClose} />,
  };

  const buttons = (
    <>
      {isSaved && learner && <Button onClick={() => ask('who')}>{t.setRun.nextPupil()}</Button>}
      {begun && (
        <Button look="quiet" onClick={() => ask('fresh')}>
          {t.setRun.fresh()}
        </Button>
      )}
    </>
  );
  return { buttons, dialog: question && dialogs[question]() };
}
