import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { saveFile } from '../../browser/saveFile';
import { Button, LinkButton } from '../../components/ui/Button';
import { Checkbox } from '../../components/ui/Checkbox';
import { useWords } from '../../components/ui/useWords';
import { Grid, SIGNS } from './Grid';
import { Insights } from './Insights';
import { inClass } from './changes';
import { useClassPage } from './context';
import { csvOf } from './csv';
import { followUpParts, followUpSet, handOutPath } from './followUp';
import { nameOfClass } from './names';
import { handedIn, reportOn } from './report';

export function Results({ set, onPupil }: { set: string; onPupil: (id: string) => void }): JSX.Element {
  const t = useWords();
  const { open, classes, titleOf, seen, act } = useClassPage();
  const [{ pupils }] = classes;
  const [isByItem, setByItem] = useState(false);
  const report = useMemo(() => reportOn(set, pupils, open.attempts), [set, pupils, open]);
  const parts = useMemo(
    () =>
      followUpParts(
        report.rows.map(({ answers }) => answers),
        seen,
      ),
    [report, seen],
  );
  const ids = parts.at(0)?.ids ?? [];
  if (pupils.length === 0) return <p class="notice">{t.classPage.empty()}</p>;

  const [className, title, count] = [nameOfClass(t, open), titleOf(set), handedIn(report).length];
  const key = Object.entries(SIGNS).map(([outcome, sign]) => `${sign}\u00a0${t.grid[outcome as keyof typeof SIGNS]()}`);
  const sort = (isBySurname: boolean): void => act(inClass(open.id, () => ({ isBySurname })));

  return (
    <>
      <p class="print-only">
        <strong>
          {className} · {title}
        </strong>
      </p>
      <div class="grid-key">
        <p class="help">{isByItem ? key.join(' · ') : t.grid.meaning({ count, total: pupils.length })}</p>
        <div class="actions screen-only">
          <Checkbox label={t.grid.bySurname()} isChecked={open.isBySurname} onChange={sort} />
          <Checkbox label={t.grid.byItem()} isChecked={isByItem} onChange={setByItem} />
        </div>
      </div>
      {/* Sixty columns do not fit on paper. */}
      {isByItem && <Grid report={report} isByItem={isByItem} class="screen-only" onPupil={onPupil} />}
      <Grid report={report} class={isByItem ? 'print-only' : ''} onPupil={onPupil} />
      <div class="actions screen-only">
        {ids.length > 0 && (
          <LinkButton look="main" href={handOutPath(t, followUpSet(t, ids, title))}>
            {t.insights.followUp()}
          </LinkButton>
        )}
        <Button onClick={() => print()}>{t.worksheet.print()}</Button>
        <Button onClick={() => saveFile(`${className} - ${title}.csv`, 'text/csv', csvOf(t, title, report))}>
          {t.grid.export()}
        </Button>
      </div>
      {count > 0 && <Insights report={report} parts={parts} />}
    </>
  );
}
