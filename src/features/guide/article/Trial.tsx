import type { JSX } from 'preact';
import { PuzzleStage } from '../../../components/exercise/PuzzleStage';
import { useExercise } from '../../../components/exercise/useExercise';
import { classes } from '../../../components/ui/classes';
import type { Exercise } from '../../../tutor';

/** An example to play, which goes into no record. Give it a new `key` to set another. */
export function Trial({ exercise, isMirrored }: { exercise: Exercise; isMirrored?: boolean }): JSX.Element {
  return (
    <div class={classes({ trial: true, mirrored: isMirrored })}>
      <PuzzleStage exercise={exercise} inHand={useExercise(exercise)} heading="h3" share={[]} />
    </div>
  );
}
