import type { ComponentChildren, JSX } from 'preact';
import type { Puzzle } from '../../content/puzzles';
import type { Words } from '../../i18n';
import type { Run } from './runs';
import { Button } from '../ui/Button';
import { OUTCOMES, outcomeOf } from './outcomes';
import { nameInSentence } from '../../narration/names';
import { TextField } from '../ui/TextField';

interface Props {
  readonly t: Words;
  readonly puzzles: readonly Puzzle[];
  readonly run: Run;
  readonly onName: (name: string) => void;
  /** Goes back to a puzzle, counted from 0. */
  readonly onOpen: (index: number) => void;
  /** More buttons. */
  readonly children: ComponentChildren;
}

const LONGEST_NAME = 60;

export function ResultCard({ t, puzzles, run, onName, onOpen, children }: Props): JSX.Element {
  const outcomes = puzzles.map(({ id }) => outcomeOf(run, id));
  const firstMissed = outcomes.indexOf('missed');
  const name = nameInSentence(run.name);
  const solved = outcomes.filter((outcome) => outcome !== 'missed').length;

  return (
    <section class="result-card" aria-labelledby="result-title">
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
      <p class="help">{t.resultCard.meaning()}</p>
      <div class="screen-only">
        <TextField label={t.resultCard.name()} value={run.name} maxLength={LONGEST_NAME} onChange={onName} />
      </div>
      {!name && <p class="print-only name-line">{t.resultCard.nameLine()}</p>}
      <div class="actions screen-only">
        <Button look="main" onClick={() => print()}>
          {t.resultCard.print()}
        </Button>
        {firstMissed >= 0 && <Button onClick={() => onOpen(firstMissed)}>{t.resultCard.retry()}</Button>}
        {children}
      </div>
      <p class="help screen-only">{t.resultCard.privacy()}</p>
    </section>
  );
}
