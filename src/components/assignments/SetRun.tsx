import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { mistakeOf } from '../../content/cures/ids';
import type { Cure } from '../../content/cures/ids';
import type { Run } from '../../storage/records/runs';
import type { Exercise, Tries } from '../../tutor';
import { ExerciseStage } from '../exercise/ExerciseStage';
import type { ExerciseStageProps } from '../exercise/ExerciseStage';
import { noteCured, noteMistake } from '../exercise/mistakes';
import { forgetTries } from '../exercise/rememberedTries';
import { Button } from '../ui/Button';
import { goTo } from '../ui/focus';
import { useWords } from '../ui/useWords';
import { ResultCard } from './ResultCard';
import { SetPlace, SetScreen } from './SetPlace';
import { formatAssignment } from './assignment';
import type { Assignment } from './assignment';
import { tellAssignment } from './names';
import { curedIn, earnsCertificate, isTried, noteTries } from './outcomes';
import { useRun } from './useRun';
import { useRunOwner } from './useRunOwner';

export interface EndingProps {
  readonly run: Run;
  readonly onBack: () => void;
  readonly onAgain: () => void;
}

interface Props {
  readonly assignment: Assignment;
  readonly puzzles: readonly (Exercise | Cure)[];
  readonly exit?: string;
  /** Draws a puzzle, and may offer the way back to the one before. */
  readonly Puzzle?: FunctionComponent<ExerciseStageProps & { onBack?: () => void }>;
  /** Takes the place of the card, for a run that is not handed in and so is not saved. */
  readonly Ending?: FunctionComponent<EndingProps>;
  /** A whole class answers, so the answers say nothing of whoever has this device. */
  readonly isProjected?: boolean;
}

/** Once the card has been seen, the way back to it passes only what was missed. */
const nextPlace = ({ at, isFinished }: Run, missed: readonly number[], count: number): number =>
  isFinished ? (missed.find((index) => index > at) ?? count) : at + 1;

/** The open puzzle, if it begins a round on a mistake. The rule is retaught before it. */
function roundOpener(puzzles: Props['puzzles'], run: Run): Cure | undefined {
  const puzzle = puzzles.at(run.at);
  if (!puzzle || !('mistake' in puzzle) || isTried(run, puzzle.id)) return undefined;
  return puzzles.findIndex(({ id }) => mistakeOf(id) === puzzle.mistake) === run.at ? puzzle : undefined;
}

/** An assignment's boards one at a time, and then the result card. The rules check only goes forward. */
export function SetRun(props: Props): JSX.Element {
  const { assignment, puzzles, exit, Puzzle = ExerciseStage, Ending, isProjected } = props;
  const t = useWords();
  const unsaved = isProjected ? 'page' : 'entry';
  const running = useRun(formatAssignment(assignment), Ending ? unsaved : 'storage');
  const { run, round, update, forget } = running;
  const { buttons, dialog } = useRunOwner(running);
  const isCheck = assignment.kind === 'check';
  const placeWords = isCheck ? t.check : t.setRun;
  const count = puzzles.length;
  const puzzle = run.at in puzzles ? puzzles[run.at] : undefined;
  const open = (at: number): void => {
    forgetTries();
    if (at === count && !run.isFinished && !isProjected) curedIn(run, assignment.ids).forEach(noteCured);
    update((now) => ({ ...now, at, isFinished: !Ending && (now.isFinished || at === count) }));
  };
  const goBack = (): void => open((puzzle ? run.at : count) - 1);
  const missed = puzzles.flatMap(({ id }, index) => (run.solved.includes(id) ? [] : index));
  const next = nextPlace(run, missed, count);
  const note = (exercise: Exercise, tries: Tries, before: Tries): void => {
    if (!isProjected && !run.solved.includes(exercise.id)) noteMistake(exercise, tries, before);
    update((now) => (isCheck && isTried(now, exercise.id) ? now : noteTries(now, exercise, tries)));
  };
  const [retaught, setRetaught] = useState('');
  const screen = `${round} ${run.at}`;
  const opener = retaught === screen ? undefined : roundOpener(puzzles, run);

  // The button that was pressed goes with its puzzle, so the keyboard and a screen reader start again from the top.
  const isOpening = useRef(true);
  const arrive = useEffectEvent(() => {
    if (isCheck && puzzle && isTried(run, puzzle.id)) open(run.at + 1);
    if (!isOpening.current) goTo('.set-place p', window === window.top);
    isOpening.current = false;
  });
  useLayoutEffect(() => arrive(), [screen, retaught]);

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

  const frame = { exit, bar, heading: 'h2', isScreen: true, onBack: run.at > 0 ? goBack : undefined } as const;

  function retelling({ example, mistake }: Cure): JSX.Element {
    const go = (): void => setRetaught(screen);
    const actions = (
      <Button look="main" onClick={go}>
        {t.exercise.next()}
      </Button>
    );
    const task = t.cures[mistake]();
    return (
      <Puzzle key={`${screen} rule`} {...frame} {...{ task, actions }} exercise={example} isExample onward={{ go }} />
    );
  }

  const asking = (exercise: Exercise): JSX.Element => (
    <Puzzle
      key={screen}
      {...frame}
      exercise={exercise}
      isRemembered={!isProjected && !isCheck}
      wasSolved={run.solved.includes(exercise.id)}
      onChange={(tries, before) => note(exercise, tries, before)}
      onward={{ go: () => open(next), label: next === count && !Ending ? t.setRun.finish() : undefined }}
      more={() => tools}
    />
  );

  const ending = (): JSX.Element => (
    <SetScreen exit={exit} bar={bar} hasCertificate={earnsCertificate(assignment, run)}>
      {Ending ? (
        <Ending run={run} onBack={goBack} onAgain={forget} />
      ) : (
        <ResultCard assignment={assignment} running={running}>
          {missed.length > 0 && !isCheck && <Button onClick={() => open(missed[0])}>{t.resultCard.retry()}</Button>}
          {tools}
        </ResultCard>
      )}
    </SetScreen>
  );

  return (
    <>
      {opener && retelling(opener)}
      {!opener && (puzzle ? asking(puzzle) : ending())}
      {dialog}
    </>
  );
}
