import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useEffectEvent } from '../../browser/useEffectEvent';
import type { Run } from '../../storage/records/runs';
import type { Exercise, Tries } from '../../tutor';
import { ExerciseStage } from '../exercise/ExerciseStage';
import type { ExerciseStageProps } from '../exercise/ExerciseStage';
import { forgetTries } from '../exercise/rememberedTries';
import { Button } from '../ui/Button';
import { goTo } from '../ui/focus';
import { useWords } from '../ui/useWords';
import { ResultCard } from './ResultCard';
import { SetPlace, SetScreen } from './SetPlace';
import { formatAssignment } from './assignment';
import type { Assignment } from './assignment';
import { tellAssignment } from './names';
import { earnsCertificate, isTried, noteTries } from './outcomes';
import { useRun } from './useRun';
import { useRunOwner } from './useRunOwner';

interface Props {
  readonly assignment: Assignment;
  readonly puzzles: readonly Exercise[];
  readonly exit?: string;
  /** Draws a puzzle, and may offer the way back to the one before. */
  readonly Puzzle?: FunctionComponent<ExerciseStageProps & { onBack?: () => void }>;
  /** For a whole class: nothing is saved, and this takes the place of a pupil's card. */
  readonly Ending?: FunctionComponent<{ onBack: () => void; onAgain: () => void }>;
}

/** Once the card has been seen, the way back to it passes only what was missed. */
const nextPlace = ({ at, isFinished }: Run, missed: readonly number[], count: number): number =>
  isFinished ? (missed.find((index) => index > at) ?? count) : at + 1;

/** An assignment's boards one at a time, and then the result card. The rules check only goes forward. */
export function SetRun({ assignment, puzzles, exit, Puzzle = ExerciseStage, Ending }: Props): JSX.Element {
  const t = useWords();
  const running = useRun(formatAssignment(assignment), !Ending);
  const { run, round, update, forget } = running;
  const { buttons, dialog } = useRunOwner(running);
  const isCheck = assignment.kind === 'check';
  const placeWords = isCheck ? t.check : t.setRun;
  const count = puzzles.length;
  const puzzle = run.at in puzzles ? puzzles[run.at] : undefined;
  const open = (at: number): void => {
    forgetTries();
    update((now) => ({ ...now, at, isFinished: !Ending && (now.isFinished || at === count) }));
  };
  const goBack = (): void => open((puzzle ? run.at : count) - 1);
  const missed = puzzles.flatMap(({ id }, index) => (run.solved.includes(id) ? [] : index));
  const next = nextPlace(run, missed, count);
  const note = (exercise: Exercise, tries: Tries): void =>
    update((now) => (isCheck && isTried(now, exercise.id) ? now : noteTries(now, exercise, tries)));

  // The button that was pressed goes with its puzzle, so the keyboard and a screen reader start again from the top.
  const isOpening = useRef(true);
  const arrive = useEffectEvent(() => {
    if (isCheck && puzzle && isTried(run, puzzle.id)) open(run.at + 1);
    if (!isOpening.current) goTo('.set-place p', window === window.top);
    isOpening.current = false;
  });
  useLayoutEffect(() => arrive(), [run.at, round]);

  const place = puzzle ? placeWords.place({ number: run.at + 1, total: count }) : t.setRun.finished();
  const bar = <SetPlace title={tellAssignment(t, assignment)} place={place} at={run.at} count={count} />;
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
          exit={exit}
          bar={bar}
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
        <SetScreen exit={exit} bar={bar} hasCertificate={earnsCertificate(assignment, run)}>
          {Ending ? (
            <Ending onBack={goBack} onAgain={forget} />
          ) : (
            <ResultCard assignment={assignment} running={running}>
              {missed.length > 0 && !isCheck && <Button onClick={() => open(missed[0])}>{t.resultCard.retry()}</Button>}
              {tools}
            </ResultCard>
          )}
        </SetScreen>
      )}
      {dialog}
    </>
  );
}
