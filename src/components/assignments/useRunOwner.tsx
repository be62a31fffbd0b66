import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { readAddress, readAnchor, remember } from '../../browser/address';
import { playingId, watchChosenElsewhere } from '../../storage/playing';
import { forgetTries } from '../exercise/rememberedTries';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';
import { RunOwnerDialog } from './RunOwnerDialog';
import type { Question } from './RunOwnerDialog';
import { RETURNING } from './returning';
import { openRun } from './runs';
import type { Running } from './useRun';

function questionOnArrival({ begun, learner }: Running): Question | undefined {
  const { memory, isTranslated } = readAddress();
  if (memory.isOwn || isTranslated || readAnchor() === RETURNING) return undefined;
  return learner ? 'who' : begun && 'yours';
}

function Buttons({ running, ask }: { running: Running; ask: (question: Question) => void }): JSX.Element {
  const t = useWords();
  return (
    <>
      {running.isSaved && (running.learner ?? running.begun) && (
        <Button onClick={() => ask(running.learner ? 'who' : 'add')}>{t.setRun.nextPupil()}</Button>
      )}
      {running.begun && (
        <Button look="quiet" onClick={() => ask('fresh')}>
          {t.setRun.fresh()}
        </Button>
      )}
      {running.others.map((run) => (
        <Button
          look="quiet"
          onClick={() => {
            forgetTries();
            openRun(run);
          }}
        >
          {t.setRun.otherRun({ count: run.solved.length })}
        </Button>
      ))}
    </>
  );
}

/** Makes sure that a run is the pupil's own: it asks on a fresh arrival, and has the buttons that hand the device on. */
export function useRunOwner(running: Running): { buttons: JSX.Element; dialog: JSX.Element | undefined } {
  const { isSaved } = running;
  const [question, ask] = useState(() => (isSaved ? questionOnArrival(running) : undefined));
  // The history entry remembers the answer, so that a reload does not ask again.
  useLayoutEffect(() => {
    if (isSaved && !question && !readAddress().memory.isOwn) remember({ isOwn: true }, '');
  });
  // Whoever was chosen in another tab may not be the one who comes back to this.
  useLayoutEffect(() => watchChosenElsewhere(() => isSaved && playingId() && ask('who')), [isSaved]);
  // A dialog that gives way to another reports its closing late.
  const onClose = (): void => ask((now) => (now === question ? undefined : now));

  return {
    buttons: <Buttons running={running} ask={ask} />,
    dialog: question && <RunOwnerDialog key={question} {...{ question, running, ask, onClose }} />,
  };
}
