import type { JSX } from 'preact';
import { PuzzleStage } from '../../../components/exercise/PuzzleStage';
import { useExercise } from '../../../components/exercise/useExercise';
import { classes } from '../../../components/ui/classes';
import { exampleExercise } from '../../../content/examples';
import type { ExampleId } from '../../../content/examples';
import type { House } from '../useHouse';

function Exercise({ id, house }: Props): JSX.Element {
  const exercise = exampleExercise(id, house);
  return <PuzzleStage exercise={exercise} inHand={useExercise(exercise)} heading="h3" share={[]} />;
}

interface Props {
  readonly id: ExampleId;
  readonly house: House;
}

/** An example to play, which goes into no record. Other rules start it afresh. */
export function Trial({ id, house }: Props): JSX.Element {
  return (
    <div class={classes({ trial: true, mirrored: house.isMirrored })}>
      <Exercise key={house.query} {...{ id, house }} />
    </div>
  );
}
