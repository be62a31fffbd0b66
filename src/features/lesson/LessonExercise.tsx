import type { ComponentChildren, JSX } from 'preact';
import { useController } from '../../browser/useController';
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
import { drillFor } from '../../tutor';
import type { Exercise, Tries } from '../../tutor';

interface Props {
  readonly exercise: Exercise;
  readonly place: StepPlace;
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
  const { exercise, place, above, intro, children } = props;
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

  return (
    <PuzzleStage
      {...frame}
      {...{ exercise, above, intro }}
      inHand={{ state, ask, playback }}
      wasSolved={state.wasSolved && !isAssigned()}
      heading="h2"
      link={`${place.page}#${id}`}
      onward={hasSteps ? { go: goOn } : undefined}
    >
      {children}
    </PuzzleStage>
  );
});
