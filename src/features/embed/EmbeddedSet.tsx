import type { ComponentProps, JSX } from 'preact';
import { readAddress } from '../../browser/address';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale, Words } from '../../i18n';
import { LinkedSet } from '../../components/assignments/LinkedSet';
import { SetRun } from '../../components/assignments/SetRun';
import { assignmentOf } from '../../components/assignments/link';
import { Button } from '../../components/ui/Button';
import { ProjectedExercise } from './ProjectedExercise';
import { useClicker } from './useClicker';

function Ending({ t, onBack, onAgain }: { t: Words; onBack: () => void; onAgain: () => void }): JSX.Element {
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
  return <ProjectedExercise {...props} href={pathTo(props.t.locale, `/set/${readAddress().search}`)} />;
}

export function EmbeddedSet({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  return (
    <LinkedSet t={t} heading={t.setRun.title()} isScreen>
      {(set) => (
        <SetRun
          t={t}
          assignment={assignmentOf(set)}
          puzzles={set.puzzles}
          Puzzle={Puzzle}
          // A frame is one pupil's. A window of its own is the projector's, where each class starts at the beginning.
          Ending={window === window.top ? Ending : undefined}
        />
      )}
    </LinkedSet>
  );
}
