import type { JSX } from 'preact';
import type { Puzzle } from '../../content/puzzles';
import type { Words } from '../../i18n';
import { tellAnswer } from '../exercise/task';
import { rightAnswers } from './answers';

export function WorksheetKey({
  t,
  title,
  puzzles,
}: {
  t: Words;
  title: string;
  puzzles: readonly Puzzle[];
}): JSX.Element {
  return (
    <section class="sheet worksheet-key">
      <h2>{t.worksheet.key({ title })}</h2>
      <p>{t.worksheet.keyNote()}</p>
      <ol>
        {puzzles.map((puzzle) => (
          <li>
            <strong>{t.list(rightAnswers(t, puzzle), 'disjunction')}</strong> {tellAnswer(t, puzzle)}
          </li>
        ))}
      </ol>
    </section>
  );
}
