import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { Button } from '../Button';
import { readSet, tellSetError } from './link';
import type { PuzzleSet, SetReading } from './link';

interface Props {
  readonly t: Words;
  /** Heads the page until there is a set to show. */
  readonly heading: string;
  readonly parameter?: string;
  readonly children: (set: PuzzleSet) => JSX.Element;
}

/** Shows the set that the address names, or says why it cannot. */
export function LinkedSet({ t, heading, parameter, children }: Props): JSX.Element {
  const [reading, setReading] = useState<SetReading>();
  const read = (): void => void readSet(location.search, parameter).then(setReading);
  useEffect(read, []);

  if (reading?.ok) return children(reading.value);
  return (
    <div key="waiting">
      <h1>{heading}</h1>
      <p role="alert" class="alert">
        {reading && tellSetError(t, reading.error)}
      </p>
      {!reading && <p class="with-script">{t.setLink.loading()}</p>}
      {reading && (
        <div class="actions">
          {reading.error.code === 'not-loaded' && <Button onClick={read}>{t.setLink.retry()}</Button>}
          <a class="button" href={pathTo(t.locale, '/practice/')}>
            {t.setLink.practice()}
          </a>
          <a class="button" href={pathTo(t.locale, '/teachers/?share=set')}>
            {t.setLink.makeOne()}
          </a>
        </div>
      )}
    </div>
  );
}
