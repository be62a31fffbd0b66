import Papa from 'papaparse';
import type { Words } from '../../i18n';
import { isCompared, scoreOf } from './report';
import type { Report } from './report';

/** In either language, whole or cut to three letters. */
const MONTH =
  '(?:(?:jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic)(?:uary|ro|ruary|rero|ch|zo|il|o|e|io|y|ust|sto|t|tember|tiembre|ober|ubre|ember|iembre)?)';
/** What a spreadsheet would take for a formula, a number, a date, a time or a truth value. It gets an apostrophe. */
const NOT_TEXT = new RegExp(
  `^(?:[=+\\-@\\t\\r＝＋－＠]|(?:true|false|verdadero|falso)$|(?=.*\\d)(?:[\\d\\s/.,:%$€e-]|${MONTH}\\b|de\\b|[ap]\\.? ?m\\b)+$)`,
  'i',
);
/** Without this mark, Excel garbles accents. */
const BOM = '\uFEFF';

/** Where a comma is the decimal mark, a spreadsheet expects semicolons. */
const usualDelimiter = (): string => ((0.5).toLocaleString().includes(',') ? ';' : ',');

/** A row for each pupil. Scores are plain counts, since 2/3 would open as a date. */
export function csvOf(t: Words, title: string, report: Report, delimiter = usualDelimiter()): string {
  const { items, skills, rows } = report;
  const hasBefore = isCompared(report);
  const outOf = (name: string, count: number): string => t.grid.outOf({ name, count });
  const fields = [
    t.grid.pupil(),
    t.collect.assignment(),
    ...(hasBefore ? [outOf(t.grid.before(), items.length)] : []),
    outOf(t.grid.total(), items.length),
    ...skills.map((skill) => outOf(t.skills[skill](), items.filter((item) => item.skill === skill).length)),
    ...items.map(({ id }, index) => `${t.grid.item({ number: index + 1 })} (${id})`),
    t.insights.misconceptions(),
    t.grid.attempts(),
  ];
  const data = rows.map(({ label, before, answers, attempts }) => [
    label.replace(/[\u2068\u2069]/g, ''),
    title,
    ...(hasBefore ? [before?.right] : []),
    ...[undefined, ...skills].map((skill) => (attempts > 0 ? scoreOf(answers, skill).right : undefined)),
    ...items.map((_, index) => answers[index] && t.grid[answers[index].outcome]()),
    answers
      .flatMap(({ diagnosis }, index) => (diagnosis ? `${index + 1}: ${t.diagnoses[diagnosis]()}` : []))
      .join(' | '),
    attempts,
  ]);
  return (
    BOM +
    Papa.unparse(
      { fields, data },
      { delimiter, quotes: (value: unknown) => typeof value === 'string', escapeFormulae: NOT_TEXT },
    )
  );
}
