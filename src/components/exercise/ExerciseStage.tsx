import type { JSX } from 'preact';
import { ExerciseView } from './ExerciseView';
import type { ExerciseStageProps } from './ExerciseView';
import { useExercise } from './useExercise';

export type { ExerciseStageProps };

/** An exercise with any kind of goal. */
export function ExerciseStage(props: ExerciseStageProps): JSX.Element {
  return <ExerciseView {...props} inHand={useExercise(props)} />;
}
