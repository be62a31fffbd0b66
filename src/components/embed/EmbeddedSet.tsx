import type { ComponentProps, JSX } from 'preact';
import { readAddress } from '../../browser/address';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { LinkedSet } from '../sets/LinkedSet';
import { SetRun } from '../sets/SetRun';
import { ProjectedExercise } from './ProjectedExercise';
import { useClicker } from './useClicker';

function BackKeys({ onBack }: { onBack: () => void }): null {
  useClicker(true, (by) => by === -1 && onBack());
  return null;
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
          set={set}
          // A frame is one pupil's. A window of its own is the projector's, where each class starts at the beginning.
          isSaved={window !== window.top}
          Puzzle={Puzzle}
          besideResult={(onBack) => <BackKeys onBack={onBack} />}
        />
      )}
    </LinkedSet>
  );
}
