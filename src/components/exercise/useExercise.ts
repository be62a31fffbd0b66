import { useController } from '../../browser/useController';
import { exerciseActivity } from '../../state/exercise/activity';
import { drillFor } from '../../tutor';
import type { Exercise } from '../../tutor';
import { KALAH } from '../game/useGameView';
import { useExercisePlayback } from './ExerciseStage';
import type { ExerciseInHand } from './ExerciseStage';

/** An exercise of Kalah that is in no record. Give the component a new `key` to set another. */
export function useExercise(exercise: Exercise): ExerciseInHand {
  const { state, ask } = useController(() => exerciseActivity(drillFor(exercise)));
  return { state, ask, playback: useExercisePlayback(state, KALAH) };
}
