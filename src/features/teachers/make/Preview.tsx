import type { JSX } from 'preact';
import { PuzzleStage } from '../../../components/exercise/PuzzleStage';
import { useExercise } from '../../../components/exercise/useExercise';
import type { Exercise } from '../../../tutor';

/** The exercise as a pupil will meet it. */
export function Preview({ exercise }: { exercise: Exercise }): JSX.Element {
  return <PuzzleStage exercise={exercise} heading="h3" inHand={useExercise(exercise)} isTest />;
}
