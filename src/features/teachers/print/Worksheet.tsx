import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { address } from '../../../browser/address';
import { urlOf } from '../../../browser/address/navigation';
import { LinkedSet } from '../../../components/assignments/LinkedSet';
import { useShownAssignment } from '../../../components/assignments/handedOut';
import { assignmentOf, formatSet } from '../../../components/assignments/link';
import type { PuzzleSet } from '../../../components/assignments/link';
import { WorksheetKey } from '../../../components/print/WorksheetKey';
import { WIDEST_QR, WorksheetPage, perPageOf } from '../../../components/print/WorksheetPage';
import { isPrintable } from '../../../components/print/answers';
import { widthOnPaper } from '../../../components/share/QrCode';
import { Button, LinkButton } from '../../../components/ui/Button';
import { Checkbox } from '../../../components/ui/Checkbox';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { readQuery } from '../../../engine/core';
import { pathTo } from '../../../i18n';
import { nameInSentence } from '../../../narration/names';
import { linkQuery } from '../../../state/assignment/assignment';
import '../../../components/print/worksheet.css';

function Sheets({ set, translated }: { set: PuzzleSet; translated: string }): JSX.Element {
  const t = useWords();
  const [hasKey, setHasKey] = useState(() => readQuery(address.search).get('key')?.[0].trim().toLowerCase() !== 'no');
  const query = linkQuery(assignmentOf(set));
  useShownAssignment(formatSet(set));
  const puzzles = set.puzzles.filter(isPrintable);
  const leftOut = set.puzzles.length - puzzles.length;
  const chooseKey = (isOn: boolean): void => {
    setHasKey(isOn);
    address.replace({ search: isOn ? query : `${query}&key=no` });
  };
  // The longest sets leave no room in the code for a long title.
  const [titled, bare] = [query, formatSet({ ...set, title: '' })].map((each) => urlOf(t.locale, `/set/?${each}`));
  const link = widthOnPaper(titled) > WIDEST_QR ? bare : titled;
  const sheet = { t, translated, puzzles, title: nameInSentence(set.title) || t.worksheet.untitled() };
  const pages = Math.ceil(puzzles.length / perPageOf(puzzles));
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
        {leftOut > 0 && <p class="notice">{t.worksheet.leftOut({ count: leftOut })}</p>}
        <p class="notice loopback">{t.worksheet.loopback()}</p>
      </div>
      {Array.from({ length: pages }, (_, page) => (
        <WorksheetPage {...sheet} link={link} page={page} />
      ))}
      {hasKey && pages > 0 && <WorksheetKey {...sheet} />}
    </div>
  );
}

export const Worksheet = withLocale(function Worksheet({ translated }: { translated: string }): JSX.Element {
  const t = useWords();
  return <LinkedSet heading={t.worksheet.title()}>{(set) => <Sheets set={set} translated={translated} />}</LinkedSet>;
});
