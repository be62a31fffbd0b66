import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { saveFile } from '../../../browser/saveFile';
import { pathTo } from '../../../i18n';
import type { Words } from '../../../i18n';
import { formatAssignment } from '../../../components/assignments/assignment';
import type { Assignment } from '../../../components/assignments/assignment';
import { Button, LinkButton } from '../../../components/ui/Button';
import { Checkbox } from '../../../components/ui/Checkbox';
import { sayNotLoaded } from '../../../components/ui/say';
import { Grid, SIGNS } from './Grid';
import { Insights } from './Insights';
import { PupilDialog } from './PupilDialog';
import type { Row } from './record';
import { comparedWith, followUp, reportOn } from './report';
import type { Pupil, Report } from './report';

interface Props {
  readonly t: Words;
  readonly className: string;
  readonly title: string;
  readonly assignment: Assignment;
  /** All of the class's. */
  readonly rows: readonly Row[];
}

const FIRST_CHECK: Assignment = { kind: 'check', ids: ['a'], title: '' };

export function Results({ t, className, title, assignment, rows }: Props): JSX.Element {
  const [isByItem, setByItem] = useState(false);
  const [pupil, setPupil] = useState<Pupil>();
  const query = formatAssignment(assignment);
  const reportFor = (one: Assignment): Report => {
    const set = formatAssignment(one);
    return reportOn(
      one,
      rows.filter((row) => row.set === set),
      ({ id, name }) => name || t.grid.unnamed({ id }),
    );
  };
  const report = useMemo(
    () => (query === 'check=b' ? comparedWith(reportFor(FIRST_CHECK), reportFor(assignment)) : reportFor(assignment)),
    [query, rows],
  );
  if (report.pupils.length === 0) return <p class="notice">{t.classPage.empty()}</p>;

  const ids = followUp(report);
  const next = formatAssignment({ kind: 'puzzles', ids, title: t.insights.followUpTitle({ title }) });
  const exportCsv = (): void =>
    void import('./csv').then(
      ({ csvOf }) => saveFile(`${className} - ${title}.csv`, 'text/csv', csvOf(t, title, report)),
      sayNotLoaded,
    );
  const key = Object.entries(SIGNS).map(([outcome, sign]) => `${sign}\u00a0${t.grid[outcome as keyof typeof SIGNS]()}`);

  return (
    <>
      <p class="print-only">
        <strong>
          {className} · {title}
        </strong>
      </p>
      <div class="grid-key">
        <p class="help">{isByItem ? key.join(' · ') : t.grid.meaning({ count: report.pupils.length })}</p>
        <div class="screen-only">
          <Checkbox label={t.grid.byItem()} isChecked={isByItem} onChange={setByItem} />
        </div>
      </div>
      {/* Sixty columns do not fit on paper. */}
      {isByItem && <Grid {...{ t, report, isByItem }} class="screen-only" onPupil={setPupil} />}
      <Grid {...{ t, report }} class={isByItem ? 'print-only' : ''} onPupil={setPupil} />
      <div class="actions screen-only">
        {ids.length > 0 && (
          <LinkButton look="main" href={pathTo(t.locale, `/teachers/?${next}#links`)}>
            {t.insights.followUp()}
          </LinkButton>
        )}
        <Button onClick={() => print()}>{t.worksheet.print()}</Button>
        <Button onClick={exportCsv}>{t.grid.export()}</Button>
      </div>
      <Insights t={t} report={report} />
      {pupil && <PupilDialog t={t} pupil={pupil} onClose={() => setPupil(undefined)} />}
    </>
  );
}
