import type { JSX } from 'preact';
import { useWords } from '../../components/ui/useWords';
import { isCompared, levelOf, scoreOf } from './report';
import type { Report, Row, Score } from './report';

interface Props {
  readonly report: Report;
  /** A column for each item, in place of each skill. */
  readonly isByItem?: boolean;
  readonly class?: string;
  readonly onPupil: (id: string) => void;
}

export const SIGNS = { first: '●', helped: '◐', missed: '×', skipped: '–' };
const LEVELS = { first: 'high', helped: 'middle', missed: 'low', skipped: undefined };

const scoreCell = (score?: Score): JSX.Element => (
  <td role="cell" class={`score ${score ? levelOf(score) : ''}`}>
    {score && `${score.right}/${score.count}`}
  </td>
);

export function Grid({ report, isByItem, onPupil, ...frame }: Props): JSX.Element {
  const t = useWords();
  const { items, skills, rows } = report;
  const hasBefore = isCompared(report);
  const columns = isByItem ? items.map((_, index) => index + 1) : skills.map((skill) => t.skills[skill]());
  const said = { first: t.grid.first(), helped: t.grid.helped(), missed: t.grid.missed(), skipped: t.grid.skipped() };

  function cellsOf({ answers, attempts }: Row): JSX.Element | JSX.Element[] {
    if (attempts === 0)
      return (
        <td role="cell" class="absent" colSpan={columns.length + 1}>
          {t.grid.notIn()}
        </td>
      );
    const parts = isByItem
      ? answers.map(({ outcome }) => (
          <td role="cell" class={LEVELS[outcome]} aria-label={said[outcome]}>
            {SIGNS[outcome]}
          </td>
        ))
      : skills.map((skill) => scoreCell(scoreOf(answers, skill)));
    return [scoreCell(scoreOf(answers)), ...parts];
  }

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
          {rows.map((row) => (
            <tr role="row" key={row.pupil.id}>
              <th role="rowheader">
                <button type="button" onClick={() => onPupil(row.pupil.id)}>
                  <bdi>{row.label}</bdi>
                </button>
                {row.attempts > 1 && <small> {t.grid.attempt({ count: row.attempts })}</small>}
              </th>
              {hasBefore && scoreCell(row.before)}
              {cellsOf(row)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
