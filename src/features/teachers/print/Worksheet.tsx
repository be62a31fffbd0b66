import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readAddress, setAddress } from '../../../browser/address';
import { readQuery } from '../../../engine/core';
import { pathTo, wordsFor } from '../../../i18n';
import type { Locale, Words } from '../../../i18n';
import { widthOnPaper } from '../../../components/ui/qr/QrCode';
import { Button, LinkButton } from '../../../components/ui/Button';
import { LinkedSet } from '../../../components/assignments/LinkedSet';
import { formatSet } from '../../../components/assignments/link';
import type { PuzzleSet } from '../../../components/assignments/link';
import { WorksheetKey } from './WorksheetKey';
import { PUZZLES_PER_PAGE, WIDEST_QR, WorksheetPage } from './WorksheetPage';
import { urlOf } from '../../../browser/origin';
import { Checkbox } from '../../../components/ui/Checkbox';
import './worksheet.css';
import { nameInSentence } from '../../../narration/names';

function Sheets({ t, set, translated }: { t: Words; set: PuzzleSet; translated: string }): JSX.Element {
  const [hasKey, setHasKey] = useState(
    () => readQuery(readAddress().search).get('key')?.[0].trim().toLowerCase() !== 'no',
  );
  const query = formatSet(set);
  const chooseKey = (isOn: boolean): void => {
    setHasKey(isOn);
    setAddress({ search: isOn ? query : `${query}&key=no` });
  };
  // The longest sets leave no room in the code for a long title.
  const [titled, bare] = [query, formatSet({ ...set, title: '' })].map((each) => urlOf(t.locale, `/set/?${each}`));
  const link = widthOnPaper(titled) > WIDEST_QR ? bare : titled;
  const sheet = { t, translated, puzzles: set.puzzles, title: nameInSentence(set.title) || t.worksheet.untitled() };
  const pages = Math.ceil(set.puzzles.length / PUZZLES_PER_PAGE);
  return (
    <div>
      <div class="screen-only">
        <h1>{t.worksheet.title()}</h1>
        <div class="actions sheet-tools">
          <Button look="main" onClick={() => print()}>
            {t.worksheet.print()}
          </Button>
          <LinkButton href={pathTo(t.locale, `/teachers/?${query}`)}>{t.worksheet.change()}</LinkButton>
          <Checkbox label={t.worksheet.withKey()} isChecked={hasKey} onChange={chooseKey} />
        </div>
        <p class="notice loopback">{t.worksheet.loopback()}</p>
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
