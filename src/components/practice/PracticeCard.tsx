import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Puzzle } from '../../content/puzzles';
import { formatLink, newGame } from '../../engine';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { afterMiss, afterSolving, practice } from '../../storage/practice';
import type { Tries } from '../../tutor';
import { Button } from '../Button';
import { Icon } from '../Icon';
import { PuzzleCard } from './PuzzleCard';
import { puzzleRoute } from './link';

interface Props {
  readonly t: Words;
  readonly puzzle: Puzzle;
  readonly wasSolved: boolean;
  readonly onNext: () => void;
  readonly children?: ComponentChildren;
}

/** One go at a puzzle, which counts toward the reader's progress. */
export function PracticeCard({ t, puzzle, wasSolved, onNext, children }: Props): JSX.Element {
  const { id, rules, position } = puzzle;
  const [isSolved, setSolved] = useState(false);
  const isFirstTry = useRef(true);

  const record = ({ attempt, isShown }: Tries, before: Tries): void => {
    if (attempt === before.attempt) return;
    setSolved(attempt.result === 'solved');
    if (attempt.result === 'solved') practice.update((data) => afterSolving(data, id, isFirstTry.current));
    // Trying other pits once it is solved is curiosity, not a miss.
    else if ((attempt.result === 'missed' || isShown) && !wasSolved) {
      isFirstTry.current = false;
      practice.update((data) => afterMiss(data, id));
    }
  };

  const next = (
    <Button onClick={onNext} isPrimary={isSolved} label={t.practice.nextPuzzle()}>
      {t.practice.next()}
    </Button>
  );
  return (
    <PuzzleCard t={t} puzzle={puzzle} heading="h2" wasSolved={wasSolved} onChange={record} actions={next}>
      {children}
      <footer class="card-links with-script">
        <a href={pathTo(t.locale, `/referee/?${formatLink(newGame(rules, position))}`)}>{t.exercise.openInReferee()}</a>
        <button type="button" data-copy-link={pathTo(t.locale, puzzleRoute(id))}>
          <Icon name="link" />
          {t.exercise.copyLink()}
        </button>
      </footer>
    </PuzzleCard>
  );
}
