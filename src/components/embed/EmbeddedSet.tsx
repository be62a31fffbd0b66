import type { JSX } from 'preact';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { LinkedSet } from '../sets/LinkedSet';
import { SetRun } from '../sets/SetRun';
import { formatSet } from '../sets/link';
import { exerciseRemote } from './Remote';

export function EmbeddedSet({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  return (
    <LinkedSet t={t} heading={t.setRun.title()}>
      {(set) => (
        <SetRun
          t={t}
          set={set}
          remoteFor={(onNext) => exerciseRemote(t, pathTo(locale, `/set/?${formatSet(set)}`), onNext)}
        />
      )}
    </LinkedSet>
  );
}
