import type { JSX } from 'preact';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { LinkedSet } from '../sets/LinkedSet';
import { SetRun } from '../sets/SetRun';
import { formatSet } from '../sets/link';
import { exerciseRemote } from './Remote';
import { useClicker } from './useClicker';

function BackKeys({ onBack }: { onBack: () => void }): null {
  useClicker(true, (by) => by === -1 && onBack());
  return null;
}

export function EmbeddedSet({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  return (
    <LinkedSet t={t} heading={t.setRun.title()}>
      {(set) => (
        <SetRun
          t={t}
          set={set}
          // A frame is one pupil's. A window of its own is the projector's, where each class starts at the beginning.
          isSaved={window !== window.top}
          resultRemote={(onBack) => <BackKeys onBack={onBack} />}
          remoteFor={(onNext, onBack) =>
            exerciseRemote(t, pathTo(locale, `/set/?${formatSet(set)}`), { onNext, onBack })
          }
        />
      )}
    </LinkedSet>
  );
}
