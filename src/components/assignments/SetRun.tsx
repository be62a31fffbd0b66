import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isFramed } from '../../browser/parentPage';
import type { Assignment } from '../../state/assignment/assignment';
import { missedIn, nextPlace } from '../../state/run/activity';
import { earnsCertificate } from '../../state/run/outcomes';
import { assignmentRun } from '../../state/run/sets';
import type { Exercise } from '../../tutor';
import { PuzzleStage } from '../exercise/PuzzleStage';
import type { PuzzleStageProps } from '../exercise/PuzzleStage';
import { Button } from '../ui/Button';
import { goTo } from '../ui/focus';
import { useWords } from '../ui/useWords';
import { Downloading } from './Downloading';
import { shareAssignment } from './share';
import { ResultCard } from './ResultCard';
import { SetPlace, SetScreen } from './SetPlace';
import { tellAssignment, tellFinish } from './names';
import { useRun } from './useRun';
import type { Running } from './useRun';
import { useRunOwner } from './useRunOwner';

interface Props {
  readonly running: Running;
  readonly title: string;
  /** The run is handed in, and so is saved and ends on its card. */
  readonly assignment?: Assignment;
  /** Takes the place of the card. */
  readonly ending?: ComponentChildren;
  readonly exit?: string;
  /** Draws a puzzle, and may offer the way back to the one before. */
  readonly Puzzle?: FunctionComponent<PuzzleStageProps & { onBack?: () => void }>;
}

/** A set's boards one at a time, and then its end. The rules check only goes forward. */
export function SetRun({ running, title, assignment, ending, exit, Puzzle = PuzzleStage }: Props): JSX.Element {
  const t = useWords();
  const { run, puzzle, inHand, teaching, screen, isAskedFor, failed, ask } = running;
  const { buttons, dialog } = useRunOwner(running, assignment !== undefined);
  const isCheck = assignment?.kind === 'check';
  const count = run.ids.length;
  const isOver = run.at >= count;

  // The button that was pressed goes with its puzzle, so the keyboard and a screen reader start again from the top.
  useLayoutEffect(() => void (isAskedFor && goTo('.set-place p', !isFramed())), [screen, isAskedFor]);

  const place = isOver
    ? t.setRun.finished()
    : (isCheck ? t.check : t.setRun).place({ number: run.at + 1, total: count });
  const bar = <SetPlace {...{ title, place, count }} at={run.at} />;
  const onBack = run.at > 0 && !isCheck ? () => ask({ kind: 'goTo', at: Math.min(run.at, count) - 1 }) : undefined;
  const tools = (
    <>
      {buttons}
      {onBack && (
        <Button look="quiet" onClick={onBack}>
          {t.setRun.back()}
        </Button>
      )}
    </>
  );

  function end(): JSX.Element {
    const [missed] = isCheck ? [] : missedIn(run);
    return (
      <SetScreen exit={exit} bar={bar} hasCertificate={assignment && earnsCertificate(assignment, run)}>
        {ending}
        {assignment && (
          <ResultCard assignment={assignment} running={running}>
            {missed !== undefined && (
              <Button onClick={() => ask({ kind: 'goTo', at: missed })}>{t.resultCard.retry()}</Button>
            )}
            {tools}
          </ResultCard>
        )}
      </SetScreen>
    );
  }

  function board(): JSX.Element {
    if (!puzzle || !inHand) return <Downloading {...{ exit, bar, failed }} text={t.setLink.notLoaded()} />;
    const go = (): void => ask({ kind: 'next' });
    const share = assignment && !isCheck ? [shareAssignment(t, assignment)] : undefined;
    const stage = { exit, bar, share, onBack, inHand, exercise: puzzle, heading: 'h2', isScreen: true } as const;
    if (teaching) {
      const next = (
        <Button look="main" onClick={go}>
          {t.exercise.next()}
        </Button>
      );
      return <Puzzle key={screen} {...stage} task={t.cures[teaching.mistake]()} actions={next} onward={{ go }} />;
    }
    const label = assignment && nextPlace(run) === count ? tellFinish(t) : undefined;
    return (
      <Puzzle
        key={screen}
        {...stage}
        isTest={assignment !== undefined && !run.isFinished}
        wasSolved={run.solved.includes(puzzle.id)}
        onward={{ go, label }}
        more={() => tools}
      />
    );
  }

  return (
    <>
      {isOver ? end() : board()}
      {dialog}
    </>
  );
}

/** A pupil's own run of an assignment. Only for a component that is first drawn in the browser. */
export function AssignedRun({
  assignment,
  puzzles,
  ...props
}: Pick<Props, 'exit' | 'Puzzle'> & { assignment: Assignment; puzzles: readonly Exercise[] }): JSX.Element | null {
  const t = useWords();
  const running = useRun(() => assignmentRun(assignment, puzzles));
  return running.screen === 0 ? null : (
    <SetRun {...props} {...{ running, assignment }} title={tellAssignment(t, assignment)} />
  );
}
