import type { JSX } from 'preact';
import { useWords } from '../../../components/ui/useWords';
import { isCompared, standingOf } from './report';
import type { Pupil, Report, Score } from './report';

interface Props {
  readonly report: Report;
  /** A column for each item, in place of each skill. */
  readonly isByItem?: boolean;
  readonly class?: string;
  readonly onPupil: (pupil: Pupil) => void;
}

export const SIGNS = { first: '●', helped: '◐', missed: '×', skipped: '–' };
const STANDINGS = { first: 'secure', helped: 'partly', missed: 'weak', skipped: undefined };

const scoreCell = (score?: Score): JSX.Element => (
  <td role="cell" class={`score ${score ? standingOf(score) : ''}`}>
    {score && `${score.right}/${score.count}`}
  </td>
);

export function Grid({ report, isByItem, onPupil, ...frame }: Props): JSX.Element {
  const t = useWords();
  const { items, skills, pupils } = report;
  const hasBefore = isCompared(report);
  const columns = isByItem ? items.map((_, index) => index + 1) : skills.map((skill) => t.skills[skill]());
  const said = { first: t.grid.first(), helped: t.grid.helped(), missed: t.grid.missed(), skipped: t.grid.skipped() };
  return (
    <div class={`class-grid ${frame.class ?? ''}`} role="region" aria-label={t.grid.title()} tabIndex={0}>
      {/* Safari before 17 forgets that a table is one when its rows are laid out otherwise. */}
      <table role="table" class={isByItem ? 'by-item' : undefined}>
        <thead>
          <tr role="row">
            <th role="columnheader">{t.grid.pupil()}</th>
            {hasBefore && (
              <th role="columnheader" class="score">
                {t.grid.before()}
              </th>
            )}
            <th role="columnheader" class="score">
              {t.grid.total()}
            </th>
            {columns.map((column) => (
              <th role="columnheader">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr role="row" key={pupil.row.id}>
              <th role="rowheader">
                <button type="button" aria-haspopup="dialog" onClick={() => onPupil(pupil)}>
                  <bdi>{pupil.name}</bdi>
                </button>
              </th>
              {hasBefore && scoreCell(pupil.before)}
              {scoreCell(pupil.total)}
              {isByItem
                ? pupil.results.map(({ outcome }) => (
                    <td role="cell" class={STANDINGS[outcome]} aria-label={said[outcome]}>
                      {SIGNS[outcome]}
                    </td>
                  ))
                : pupil.scores.map(scoreCell)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
