import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Words } from '../../i18n';
import { forgetRun, newRun, updateRun } from '../../storage/setRuns';
import { Button } from '../Button';
import type { ExerciseCardProps } from '../exercise/ExerciseCard';
import { PuzzleCard } from '../practice/PuzzleCard';
import { ResultCard } from './ResultCard';
import { StartFresh } from './StartFresh';
import { formatSet } from './link';
import type { PuzzleSet } from './link';
import { noteSitting } from './outcomes';
import { useRun } from './useRun';

interface Props {
  readonly t: Words;
  readonly set: PuzzleSet;
  readonly remoteFor?: (onNext: () => void) => ExerciseCardProps['remote'];
}

/** A set's puzzles one at a time, and then the result card. */
export function SetRun({ t, set, remoteFor }: Props): JSX.Element {
  const { puzzles } = set;
  const key = formatSet(set);
  const { saved, round } = useRun(key);
  const run = saved ?? newRun(key);
  const puzzle = run.at in puzzles ? puzzles[run.at] : undefined;
  const goTo = (at: number): void => updateRun(key, (now) => ({ ...now, at }));
  const goOn = (): void => goTo(run.at + 1);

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
          <Button onClick={() => goTo((puzzle ? run.at : puzzles.length) - 1)} isDisabled={run.at === 0}>
            {t.setRun.back()}
          </Button>
          <Button onClick={goOn} isDisabled={!puzzle}>
            {t.setRun.skip()}
          </Button>
          <StartFresh t={t} isDisabled={!saved} onConfirm={() => forgetRun(key)} />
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
          remote={remoteFor?.(goOn)}
          onChange={(sitting) => updateRun(key, (now) => noteSitting(now, puzzle.id, sitting))}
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
          onName={(name) => updateRun(key, (now) => ({ ...now, name }))}
          onOpen={goTo}
        />
      )}
    </div>
  );
}
