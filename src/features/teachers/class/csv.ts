import Papa from 'papaparse';
import type { Words } from '../../../i18n';
import { isCompared } from './report';
import type { Report } from './report';

/** What a spreadsheet would take for a formula, a number or a date. It gets an apostrophe. */
const NOT_TEXT = /^(?:[=+\-@\t\r＝＋－＠]|\d[\d\s/.,:%e-]*$)/i;
/** Without this mark, Excel garbles accents. */
const BOM = '\uFEFF';

/** Where a comma is the decimal mark, a spreadsheet expects semicolons. */
const usualDelimiter = (): string => ((0.5).toLocaleString().includes(',') ? ';' : ',');

/** A row for each pupil. Scores are plain counts, since 2/3 would open as a date. */
export function csvOf(t: Words, title: string, report: Report, delimiter = usualDelimiter()): string {
  const { items, skills, pupils } = report;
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
  ];
  const data = pupils.map(({ name, before, total, scores, results }) => [
    name,
    title,
    ...(hasBefore ? [before?.right] : []),
    total.right,
    ...scores.map(({ right }) => right),
    ...results.map(({ outcome }) => t.grid[outcome]()),
    results
      .flatMap(({ diagnosis }, index) => (diagnosis ? `${index + 1}: ${t.diagnoses[diagnosis]()}` : []))
      .join(' | '),
  ]);
  return (
    BOM +
    Papa.unparse(
      { fields, data },
      { delimiter, quotes: (value: unknown) => typeof value === 'string', escapeFormulae: NOT_TEXT },
    )
  );
}
