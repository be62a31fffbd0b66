import type { ComponentChildren, JSX } from 'preact';
import { useController } from '../../browser/useController';
import { useLive } from '../../browser/useLive';
import { isAssigned } from '../../components/assignments/returning';
import { useExercisePlayback } from '../../components/exercise/ExerciseStage';
import { PuzzleStage } from '../../components/exercise/PuzzleStage';
import { KALAH } from '../../components/game/useGameView';
import { markStep, useStepFrame } from '../../components/player/useStepFrame';
import type { StepPlace } from '../../components/player/useStepFrame';
import { sayNotLoaded } from '../../components/share/say';
import { withLocale } from '../../components/ui/useWords';
import type { Move } from '../../engine/core';
import { lessonExercise } from '../../state/exercise/lessonExercise';
import type { LessonExerciseState } from '../../state/exercise/lessonExercise';
import { noteMistake } from '../../state/exercise/mistakes';
import { gradeOf } from '../../state/exercise/progress';
import { SOLVED } from '../../storage/records/lessons';
import { drillFor } from '../../tutor';
import type { Exercise, Tries } from '../../tutor';
import { pointerFor } from './pointer';

interface Props {
  readonly exercise: Exercise;
  readonly place: StepPlace;
  readonly title?: string;
  /** A hand shows how to tap until one of these exercises is solved. */
  readonly alike?: readonly string[];
  readonly above?: ComponentChildren;
  readonly intro?: ComponentChildren;
  readonly children?: ComponentChildren;
}

function record(exercise: Exercise, tries: Tries, before: LessonExerciseState<Move>): void {
  markStep(exercise.id);
  // An assignment counts only what is done in it.
  if (!before.wasSolved || isAssigned()) noteMistake(exercise, tries, before.tries);
  if (isAssigned())
    import('../../components/assignments/lessonRun').then(
      ({ recordTries }) => recordTries(exercise, tries),
      sayNotLoaded,
    );
}

/** An exercise that counts toward a lesson's stars. */
export const LessonExercise = withLocale(function LessonExercise(props: Props): JSX.Element {
  const { exercise, place, title, alike = [], above, intro, children } = props;
  const { id } = exercise;
  const { goOn, hasSteps, ...frame } = useStepFrame(place);
  const { state, ask } = useController(() =>
    lessonExercise({
      id,
      drill: drillFor(exercise),
      anchor: frame.isScreen ? undefined : `#${id}`,
      onPlay: (tries, before) => record(exercise, tries, before),
    }),
  );
  const playback = useExercisePlayback(state, KALAH);
  const isNew = useLive(() => alike.length > 0 && alike.every((each) => gradeOf(each) < SOLVED), false);

  return (
    <PuzzleStage
      {...frame}
      {...{ exercise, intro }}
      above={
        <>
          {above}
          <span class="step-title">{title}</span>
        </>
      }
      pointer={isNew && frame.isScreen ? pointerFor(exercise, state.drill, state.tries) : undefined}
      inHand={{ state, ask, playback }}
      aside={state.asked.length === 0 && frame.aside}
      wasSolved={state.wasSolved && !isAssigned()}
      heading="h2"
      onward={hasSteps ? { go: goOn } : undefined}
    >
      {children}
    </PuzzleStage>
  );
});
