import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { ExerciseStage } from '../exercise/ExerciseStage';
import type { ExerciseStageProps } from '../exercise/ExerciseStage';
import { forgetTries } from '../exercise/keptTries';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { StageBar, StepBar } from '../ui/StageBar';
import { goTo } from '../ui/focus';
import { ResultCard } from './ResultCard';
import { formatSet } from './link';
import type { PuzzleSet } from './link';
import { noteTries } from './outcomes';
import { newRun } from './runs';
import { useRun } from './useRun';
import './sets.css';

interface Props {
  readonly t: Words;
  readonly set: PuzzleSet;
  readonly exit?: string;
  readonly isSaved?: boolean;
  /** Draws a puzzle, and may offer the way back to the one before. */
  readonly Puzzle?: FunctionComponent<ExerciseStageProps & { onBack?: () => void }>;
  readonly besideResult?: (onBack: () => void) => JSX.Element;
}

/** A set's puzzles one at a time, and then the result card. */
export function SetRun({ t, set, exit, isSaved = true, Puzzle = ExerciseStage, besideResult }: Props): JSX.Element {
  const { puzzles } = set;
  const key = formatSet(set);
  const { begun, round, update, forget } = useRun(key, isSaved);
  const [isAsking, setAsking] = useState(false);
  const run = begun ?? newRun(key);
  const puzzle = run.at in puzzles ? puzzles[run.at] : undefined;
  const open = (at: number): void => {
    forgetTries();
    update((now) => ({ ...now, at }));
  };
  const goBack = (): void => open((puzzle ? run.at : puzzles.length) - 1);
  const startFresh = (): void => {
    forgetTries();
    forget();
  };

  // The button that was pressed goes with its puzzle, so the keyboard and a screen reader start again from the top.
  const isOpening = useRef(true);
  useLayoutEffect(() => {
    if (!isOpening.current) goTo('.set-place p', window === window.top);
    isOpening.current = false;
  }, [run.at, round]);

  const bar = (
    <div class="set-place">
      <h1>{nameInSentence(set.title) || t.setRun.title()}</h1>
      <p class="screen-only">
        {puzzle ? t.setRun.place({ number: run.at + 1, total: puzzles.length }) : t.setRun.finished()}
      </p>
      <StepBar at={run.at} count={puzzles.length} />
    </div>
  );
  const tools = (
    <>
      {run.at > 0 && (
        <Button look="quiet" onClick={goBack}>
          {t.setRun.back()}
        </Button>
      )}
      {begun && (
        <Button look="quiet" onClick={() => setAsking(true)}>
          {t.setRun.fresh()}
        </Button>
      )}
    </>
  );

  return (
    <>
      {puzzle ? (
        <Puzzle
          key={`${round} ${puzzle.id}`}
          {...{ t, exit, bar }}
          exercise={puzzle}
          heading="h2"
          isScreen
          isKept={isSaved}
          wasSolved={run.solved.includes(puzzle.id)}
          onChange={(tries) => update((now) => noteTries(now, puzzle.id, tries))}
          onward={{ go: () => open(run.at + 1), label: run.at === puzzles.length - 1 ? t.setRun.finish() : undefined }}
          onBack={run.at > 0 ? goBack : undefined}
          more={() => tools}
        />
      ) : (
        <div class="set-result">
          <StageBar t={t} exit={exit}>
            {bar}
          </StageBar>
          <ResultCard {...{ t, puzzles, run }} onName={(name) => update((now) => ({ ...now, name }))} onOpen={open}>
            {tools}
          </ResultCard>
          {besideResult?.(goBack)}
        </div>
      )}
      {isAsking && (
        <Dialog
          t={t}
          id="start-fresh"
          title={t.setRun.freshTitle()}
          confirm={t.setRun.freshConfirm()}
          onConfirm={startFresh}
          onClose={() => setAsking(false)}
        >
          <p>{t.setRun.freshText()}</p>
        </Dialog>
      )}
    </>
  );
}
