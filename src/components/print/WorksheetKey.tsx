import type { JSX } from 'preact';
import type { Exercise } from '../../tutor';
import { useWords } from '../ui/useWords';
import { explainAnswer, rightAnswers } from './answers';

export function WorksheetKey({
  title,
  translated,
  puzzles,
}: {
  title: string;
  translated: string;
  puzzles: readonly Exercise[];
}): JSX.Element {
  const t = useWords();
  const anyOf = new Intl.ListFormat(t.locale, { type: 'disjunction' });
  return (
    <section class="sheet worksheet-key">
      <h2>{t.worksheet.key({ title })}</h2>
      <p>{t.worksheet.keyNote()}</p>
      <ol>
        {puzzles.map((puzzle) => (
          <li>
            <strong>
              {anyOf
                .formatToParts(rightAnswers(t, puzzle))
                .map(({ type, value }) => (type === 'element' ? <span>{value}</span> : value))}
            </strong>{' '}
            {explainAnswer(t, puzzle)}
          </li>
        ))}
      </ol>
      {translated && <p class="translated">{translated}</p>}
    </section>
  );
}
