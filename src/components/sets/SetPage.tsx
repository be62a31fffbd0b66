import type { JSX } from 'preact';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { LinkedSet } from './LinkedSet';
import { SetRun } from './SetRun';

export function SetPage({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const exit = pathTo(locale, '/');
  return (
    <LinkedSet t={t} heading={t.setRun.title()} isScreen exit={exit}>
      {(set) => <SetRun t={t} set={set} exit={exit} />}
    </LinkedSet>
  );
}
