import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Words } from '../../i18n';
import type { Exercise, Tries } from '../../tutor';
import { ExerciseStage } from '../exercise/ExerciseStage';
import type { ExerciseStageProps } from '../exercise/ExerciseStage';
import { forgetTries } from '../exercise/rememberedTries';
import { Button } from '../ui/Button';
import { goTo } from '../ui/focus';
import { ResultSlot, fetchCard } from './ResultSlot';
import { SetPlace, SetScreen } from './SetPlace';
import { formatAssignment } from './assignment';
import type { Assignment } from './assignment';
import { tellAssignment } from './names';
import { earnsCertificate, isTried, noteTries } from './outcomes';
import { useRun } from './useRun';
import { useRunOwner } from './useRunOwner';

interface Props {
  readonly t: Words;
  readonly assignment: Assignment;
  readonly puzzles: readonly Exercise[];
  readonly exit?: string;
  /** Draws a puzzle, and may offer the way back to the one before. */
  readonly Puzzle?: FunctionComponent<ExerciseStageProps & { onBack?: () => void }>;
  /** For a whole class: nothing is saved, and this takes the place of a pupil's card. */
  readonly Ending?: FunctionComponent<{ t: Words; onBack: () => void; onAgain: () => void }>;
}

/** An assignment's boards one at a time, and then the result card. The rules check only goes forward. */
export function SetRun({ t, assignment, puzzles, exit, Puzzle = ExerciseStage, Ending }: Props): JSX.Element {
  const running = useRun(formatAssignment(assignment), !Ending);
  const { run, round, update, forget } = running;
  const { buttons, dialog } = useRunOwner(t, running, !Ending);
  const isCheck = assignment.kind === 'check';
  const count = puzzles.length;
  const puzzle = run.at in puzzles ? puzzles[run.at] : undefined;
  const open = (at: number): void => {
    forgetTries();
    update((now) => ({ ...now, at, isFinished: !Ending && (now.isFinished || at === count) }));
  };
  const goBack = (): void => open((puzzle ? run.at : count) - 1);
  const missed = puzzles.flatMap(({ id }, index) => (run.solved.includes(id) ? [] : index));
  // Once the card has been seen, the way back to it passes only what was missed.
  const next = run.isFinished ? (missed.find((index) => index > run.at) ?? count) : run.at + 1;
  const note = (exercise: Exercise, tries: Tries): void =>
    update((now) => (isCheck && isTried(now, exercise.id) ? now : noteTries(now, exercise, tries)));

  // The button that was pressed goes with its puzzle, so the keyboard and a screen reader start again from the top.
  const isOpening = useRef(true);
  useLayoutEffect(() => {
    if (isCheck && puzzle && isTried(run, puzzle.id)) open(run.at + 1);
    if (!isOpening.current) goTo('.set-place p', window === window.top);
    isOpening.current = false;
    // If it fails, the card says so when it is reached.
    if (run.at > 0) fetchCard().catch(() => undefined);
  }, [run.at, round]);

  const place = (isCheck ? t.check : t.setRun).place({ number: run.at + 1, total: count });
  const bar = (
    <SetPlace
      title={tellAssignment(t, assignment)}
      place={puzzle ? place : t.setRun.finished()}
      at={run.at}
      count={count}
    />
  );
  const tools = (
    <>
      {buttons}
      {run.at > 0 && !isCheck && (
        <Button look="quiet" onClick={goBack}>
          {t.setRun.back()}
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
          isRemembered={!Ending && !isCheck}
          wasSolved={run.solved.includes(puzzle.id)}
          onChange={(tries) => note(puzzle, tries)}
          onward={{ go: () => open(next), label: next === count && !Ending ? t.setRun.finish() : undefined }}
          onBack={run.at > 0 ? goBack : undefined}
          more={() => tools}
        />
      ) : (
        <SetScreen {...{ t, exit, bar }} hasCertificate={earnsCertificate(assignment, run)}>
          {Ending ? (
            <Ending t={t} onBack={goBack} onAgain={forget} />
          ) : (
            <ResultSlot {...{ t, assignment, running }}>
              {missed.length > 0 && !isCheck && <Button onClick={() => open(missed[0])}>{t.resultCard.retry()}</Button>}
              {tools}
            </ResultSlot>
          )}
        </SetScreen>
      )}
      {dialog}
    </>
  );
}
