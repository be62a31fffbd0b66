import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Words } from '../../i18n';
import { newRun } from '../../storage/setRuns';
import { Button } from '../Button';
import type { ExerciseCardProps } from '../exercise/ExerciseCard';
import { PuzzleCard } from '../practice/PuzzleCard';
import { ResultCard } from './ResultCard';
import { StartFresh } from './StartFresh';
import { formatSet } from './link';
import type { PuzzleSet } from './link';
import { noteTries } from './outcomes';
import { useRun } from './useRun';

interface Props {
  readonly t: Words;
  readonly set: PuzzleSet;
  readonly isSaved?: boolean;
  readonly remoteFor?: (onNext: () => void, onBack?: () => void) => ExerciseCardProps['remote'];
  /** Takes the place of the remote on the result card. */
  readonly resultRemote?: (onBack: () => void) => JSX.Element;
}

/** A set's puzzles one at a time, and then the result card. */
export function SetRun({ t, set, isSaved = true, remoteFor, resultRemote }: Props): JSX.Element {
  const { puzzles } = set;
  const key = formatSet(set);
  const { begun, round, update, forget } = useRun(key, isSaved);
  const run = begun ?? newRun(key);
  const puzzle = run.at in puzzles ? puzzles[run.at] : undefined;
  const goTo = (at: number): void => update((now) => ({ ...now, at }));
  const goOn = (): void => goTo(run.at + 1);
  const goBack = (): void => goTo((puzzle ? run.at : puzzles.length) - 1);

  // The button that was pressed goes with its card, so the keyboard and a screen reader start again from the top.
  const place = useRef<HTMLParagraphElement>(null);
  const isOpening = useRef(true);
  useLayoutEffect(() => {
    if (!isOpening.current) place.current?.focus();
    isOpening.current = false;
  }, [run.at, round]);

  const isSolved = puzzle && run.solved.includes(puzzle.id);
  const isLast = run.at === puzzles.length - 1;
  return (
    <div class="set-run">
      <header class="set-header">
        <h1 dir="auto">{set.title || t.setRun.title()}</h1>
        <p ref={place} tabIndex={-1} class="screen-only">
          {puzzle ? t.setRun.place({ number: run.at + 1, total: puzzles.length }) : t.setRun.finished()}
        </p>
        <div class="actions screen-only">
          <Button onClick={goBack} isDisabled={run.at === 0}>
            {t.setRun.back()}
          </Button>
          <Button onClick={goOn} isDisabled={!puzzle}>
            {t.setRun.skip()}
          </Button>
          <StartFresh t={t} isDisabled={!begun} onConfirm={forget} />
        </div>
        <progress class="screen-only" max={puzzles.length} value={run.at} aria-hidden="true" />
      </header>
      {puzzle ? (
        <PuzzleCard
          key={round}
          t={t}
          puzzle={puzzle}
          heading="h2"
          wasSolved={isSolved}
          remote={remoteFor?.(goOn, run.at > 0 ? goBack : undefined)}
          onChange={(tries) => update((now) => noteTries(now, puzzle.id, tries))}
          actions={
            <Button isPrimary={isSolved} isDisabled={!isSolved} onClick={goOn}>
              {isLast ? t.setRun.finish() : t.setRun.next()}
            </Button>
          }
        />
      ) : (
        <ResultCard
          t={t}
          puzzles={puzzles}
          run={run}
          onName={(name) => update((now) => ({ ...now, name }))}
          onOpen={goTo}
        />
      )}
      {!puzzle && resultRemote?.(goBack)}
    </div>
  );
}
