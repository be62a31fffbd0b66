import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { saveFile } from '../../../browser/saveFile';
import { formatAssignment } from '../../../components/assignments/assignment';
import type { Assignment } from '../../../components/assignments/assignment';
import { Button, LinkButton } from '../../../components/ui/Button';
import { Checkbox } from '../../../components/ui/Checkbox';
import { sayNotLoaded } from '../../../components/ui/say';
import { useWords } from '../../../components/ui/useWords';
import { pathTo } from '../../../i18n';
import type { Words } from '../../../i18n';
import type { Row } from '../../../storage/records/classes';
import { Grid, SIGNS } from './Grid';
import { Insights } from './Insights';
import { PupilDialog } from './PupilDialog';
import { comparedWith, followUp, reportOn } from './report';
import type { Pupil, Report } from './report';

interface Props {
  readonly className: string;
  readonly title: string;
  readonly assignment: Assignment;
  /** All of the class's. */
  readonly rows: readonly Row[];
}

const FIRST_CHECK: Assignment = { kind: 'check', ids: ['a'], title: '' };

/** The second rules check is set beside the first. */
function reportFor(t: Words, assignment: Assignment, rows: readonly Row[]): Report {
  const set = formatAssignment(assignment);
  const own = rows.filter((row) => row.set === set);
  const report = reportOn(assignment, own, ({ id, name }) => name || t.grid.unnamed({ id }));
  return set === 'check=b' ? comparedWith(reportFor(t, FIRST_CHECK, rows), report) : report;
}

export function Results({ className, title, assignment, rows }: Props): JSX.Element {
  const t = useWords();
  const [isByItem, setByItem] = useState(false);
  const [pupil, setPupil] = useState<Pupil>();
  const report = useMemo(() => reportFor(t, assignment, rows), [t, assignment, rows]);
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
      {isByItem && <Grid report={report} isByItem={isByItem} class="screen-only" onPupil={setPupil} />}
      <Grid report={report} class={isByItem ? 'print-only' : ''} onPupil={setPupil} />
      <div class="actions screen-only">
        {ids.length > 0 && (
          <LinkButton look="main" href={pathTo(t.locale, `/teachers/?${next}#links`)}>
            {t.insights.followUp()}
          </LinkButton>
        )}
        <Button onClick={() => print()}>{t.worksheet.print()}</Button>
        <Button onClick={exportCsv}>{t.grid.export()}</Button>
      </div>
      <Insights report={report} />
      {pupil && <PupilDialog pupil={pupil} onClose={() => setPupil(undefined)} />}
    </>
  );
}
