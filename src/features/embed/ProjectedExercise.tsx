import type { JSX } from 'preact';
import { ExerciseView } from '../../components/exercise/ExerciseView';
import type { ExerciseStageProps } from '../../components/exercise/ExerciseView';
import { useExercise } from '../../components/exercise/useExercise';
import { useProjector } from './useProjector';

interface Props extends ExerciseStageProps {
  /** The same thing on the whole site. */
  readonly href: string;
  readonly onBack?: () => void;
}

/** An exercise that a clicker can work. */
export function ProjectedExercise(props: Props): JSX.Element {
  const inHand = useExercise(props);
  const { attempt, isShown } = inHand.tries;
  const remote = useProjector({
    ...props,
    playback: inHand.playback,
    onShow: isShown || attempt.result === 'solved' ? undefined : () => inHand.ask('show'),
    onNext: props.onward?.go,
    isSeen: attempt.isSownByHand,
  });
  return <ExerciseView {...props} {...remote} inHand={inHand} />;
}
