import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isBegun, runsOf } from '../../state/run/runs';
import { isInGradebook } from '../../storage/frameStorage';
import { playingId } from '../../storage/playing';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';
import { RunOwnerDialog } from './RunOwnerDialog';
import type { Question } from './RunOwnerDialog';
import type { Running } from './useRun';

function Buttons({
  running,
  isSaved,
  ask,
}: {
  running: Running;
  isSaved: boolean;
  ask: (question: Question) => void;
}): JSX.Element {
  const t = useWords();
  const { run } = running;
  const others = isSaved ? runsOf(run.set).slice(1) : [];
  return (
    <>
      {isSaved && (playingId() ?? isBegun(run)) && (
        <Button onClick={() => ask(playingId() ? 'who' : 'add')}>{t.setRun.nextPupil()}</Button>
      )}
      {isBegun(run) && (
        <Button look="quiet" onClick={() => ask('fresh')}>
          {t.setRun.fresh()}
        </Button>
      )}
      {others.map((other) => (
        <Button look="quiet" onClick={() => running.ask({ kind: 'switch', run: { ...other, ids: run.ids } })}>
          {t.setRun.otherRun({ number: other.try ?? 1, count: other.solved.length })}
        </Button>
      ))}
    </>
  );
}

/** Makes sure that a run is the pupil's own: it asks on a fresh arrival, and has the buttons that hand the device on. */
export function useRunOwner(
  running: Running,
  isSaved: boolean,
): { buttons: JSX.Element; dialog: JSX.Element | undefined } {
  const [asked, setAsked] = useState<Question>();
  const onArrival = playingId() ? 'who' : 'yours';
  const question = asked ?? (running.isOwn ? undefined : onArrival);
  const shown = useRef(question);
  shown.current = question;

  function onClose(): void {
    // A dialog that gives way to another reports its closing late.
    if (shown.current !== question) return;
    setAsked(undefined);
    running.ask({ kind: 'claim' });
  }

  function ask(next: Question): void {
    shown.current = next;
    setAsked(next);
  }

  return {
    buttons: <Buttons {...{ running, ask }} isSaved={isSaved && !isInGradebook()} />,
    dialog: question && <RunOwnerDialog key={question} {...{ question, running, ask, onClose }} />,
  };
}
