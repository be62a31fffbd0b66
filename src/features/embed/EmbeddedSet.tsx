import type { ComponentProps, JSX } from 'preact';
import { readAddress } from '../../browser/address';
import { LinkedSet } from '../../components/assignments/LinkedSet';
import { SetRun } from '../../components/assignments/SetRun';
import { assignmentOf } from '../../components/assignments/link';
import { Button } from '../../components/ui/Button';
import { useWords, withLocale } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { ProjectedExercise } from './ProjectedExercise';
import { useClicker } from './useClicker';

function Ending({ onBack, onAgain }: { onBack: () => void; onAgain: () => void }): JSX.Element {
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

export const EmbeddedSet = withLocale(function EmbeddedSet(): JSX.Element {
  const t = useWords();
  return (
    <LinkedSet heading={t.setRun.title()} isScreen>
      {(set) => (
        <SetRun
          assignment={assignmentOf(set)}
          puzzles={set.puzzles}
          Puzzle={Puzzle}
          // A frame is one pupil's. A window of its own is the projector's, where each class starts at the beginning.
          Ending={window === window.top ? Ending : undefined}
        />
      )}
    </LinkedSet>
  );
});
