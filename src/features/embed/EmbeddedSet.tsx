import type { ComponentProps, JSX } from 'preact';
import { readAddress } from '../../browser/address';
import { LinkedSet } from '../../components/assignments/LinkedSet';
import { SetRun } from '../../components/assignments/SetRun';
import type { EndingProps } from '../../components/assignments/SetRun';
import { useHandedOut } from '../../components/assignments/handedOut';
import { assignmentOf, formatSet } from '../../components/assignments/link';
import type { PuzzleSet } from '../../components/assignments/link';
import { Button } from '../../components/ui/Button';
import { useWords, withLocale } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { ProjectedExercise } from './ProjectedExercise';
import { useClicker } from '../../components/ui/useClicker';

function Ending({ onBack, onAgain }: EndingProps): JSX.Element {
  const t = useWords();
  useClicker(true, (by) => by === -1 && onBack());
  return (
    <div class="set-ending">
      <h2>{t.embed.ended()}</h2>
      <div class="actions">
        <Button look="main" onClick={onAgain}>
          {t.exercise.restart()}
        </Button>
        <Button onClick={onBack}>{t.setRun.back()}</Button>
      </div>
    </div>
  );
}

function Puzzle(props: Omit<ComponentProps<typeof ProjectedExercise>, 'href'>): JSX.Element {
  const t = useWords();
  return <ProjectedExercise {...props} href={pathTo(t.locale, `/set/${readAddress().search}`)} />;
}

function Run({ set }: { set: PuzzleSet }): JSX.Element {
  const assignment = assignmentOf(set);
  // A frame is one pupil's. A window of its own is the projector's, where each class starts at the beginning.
  const isProjected = window === window.top;
  useHandedOut(isProjected ? formatSet(set) : undefined);
  return (
    <SetRun {...{ assignment, Puzzle, isProjected }} puzzles={set.puzzles} Ending={isProjected ? Ending : undefined} />
  );
}

export const EmbeddedSet = withLocale(function EmbeddedSet(): JSX.Element {
  const t = useWords();
  return (
    <LinkedSet heading={t.setRun.title()} isScreen>
      {(set) => <Run set={set} />}
    </LinkedSet>
  );
});
