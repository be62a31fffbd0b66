import type { JSX } from 'preact';
import type { Puzzle } from '../../content/puzzles';
import type { Words } from '../../i18n';
import type { Run } from '../../storage/setRuns';
import { Button } from '../Button';
import { OUTCOMES, outcomeOf } from './outcomes';

interface Props {
  readonly t: Words;
  readonly puzzles: readonly Puzzle[];
  readonly run: Run;
  readonly onName: (name: string) => void;
  /** Goes back to a puzzle, counted from 0. */
  readonly onOpen: (index: number) => void;
}

const LONGEST_NAME = 60;

export function ResultCard({ t, puzzles, run, onName, onOpen }: Props): JSX.Element {
  const outcomes = puzzles.map(({ id }) => outcomeOf(run, id));
  const firstMissed = outcomes.indexOf('missed');
  const name = run.name.trim();
  const solved = outcomes.filter((outcome) => outcome !== 'missed').length;

  return (
    <section class="card result-card" aria-labelledby="result-title">
      <h2 id="result-title">{name ? t.resultCard.titleFor({ name }) : t.resultCard.title()}</h2>
      <p>{t.resultCard.solved({ solved, count: puzzles.length })}</p>
      <dl>
        {OUTCOMES.map((outcome) => {
          const numbers = outcomes.flatMap((each, index) => (each === outcome ? String(index + 1) : []));
          return (
            <div data-outcome={outcome}>
              <dt>{t.resultCard[outcome]()}</dt>
              <dd class="tally">{numbers.length}</dd>
              {numbers.length > 0 && <dd>{t.resultCard.which({ count: numbers.length, numbers: t.list(numbers) })}</dd>}
            </div>
          );
        })}
      </dl>
      <p class="small">{t.resultCard.meaning()}</p>
      <label class="screen-only">
        <span>{t.resultCard.name()}</span>
        <input
          value={run.name}
          maxLength={LONGEST_NAME}
          autocomplete="off"
          onInput={({ currentTarget }) => onName(currentTarget.value)}
        />
      </label>
      {!name && <p class="print-only name-line">{t.resultCard.nameLine()}</p>}
      <div class="actions screen-only">
        <Button isPrimary onClick={() => print()}>
          {t.resultCard.print()}
        </Button>
        {firstMissed >= 0 && <Button onClick={() => onOpen(firstMissed)}>{t.resultCard.retry()}</Button>}
      </div>
      <p class="small screen-only">{t.resultCard.privacy()}</p>
    </section>
  );
}
