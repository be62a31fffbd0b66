import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale, Words } from '../../i18n';
import { Button } from '../Button';
import { LinkedSet } from '../sets/LinkedSet';
import { formatSet } from '../sets/link';
import type { PuzzleSet } from '../sets/link';
import { WorksheetKey } from './WorksheetKey';
import { PUZZLES_PER_PAGE, WorksheetPage } from './WorksheetPage';

function Sheets({ t, set, translated }: { t: Words; set: PuzzleSet; translated: string }): JSX.Element {
  const [hasKey, setHasKey] = useState(true);
  const query = formatSet(set);
  const link = location.origin + pathTo(t.locale, `/set/?${query}`);
  const sheet = { t, translated, puzzles: set.puzzles, title: set.title || t.worksheet.untitled() };
  const pages = Math.ceil(set.puzzles.length / PUZZLES_PER_PAGE);
  return (
    <div>
      <div class="screen-only">
        <h1>{t.worksheet.title()}</h1>
        <div class="actions sheet-tools">
          <Button isPrimary onClick={() => print()}>
            {t.worksheet.print()}
          </Button>
          <a class="button" href={pathTo(t.locale, `/teachers/?${query}`)}>
            {t.worksheet.change()}
          </a>
          <label>
            <input type="checkbox" checked={hasKey} onChange={() => setHasKey(!hasKey)} />
            {t.worksheet.withKey()}
          </label>
        </div>
        <p class="loopback">{t.worksheet.loopback()}</p>
      </div>
      {Array.from({ length: pages }, (_, page) => (
        <WorksheetPage {...sheet} link={link} page={page} />
      ))}
      {hasKey && <WorksheetKey {...sheet} />}
    </div>
  );
}

export function Worksheet({ locale, translated }: { locale: Locale; translated: string }): JSX.Element {
  const t = wordsFor(locale);
  return (
    <LinkedSet t={t} heading={t.worksheet.title()}>
      {(set) => <Sheets t={t} set={set} translated={translated} />}
    </LinkedSet>
  );
}
