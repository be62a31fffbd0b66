import type { JSX } from 'preact';
import { PuzzleStage } from '../../components/exercise/PuzzleStage';
import type { PuzzleStageProps } from '../../components/exercise/PuzzleStage';
import { useExercise } from '../../components/exercise/useExercise';
import { useProjector } from './useProjector';

interface Props extends PuzzleStageProps {
  /** The same thing on the whole site. */
  readonly href: string;
  readonly onBack?: () => void;
}

/** An exercise that a clicker can work. */
export function ProjectedExercise(props: Props): JSX.Element {
  const { state, playback, ask } = props.inHand;
  const { attempt, isShown } = state.tries;
  const remote = useProjector({
    ...props,
    playback,
    onShow: isShown || attempt.result === 'solved' ? undefined : () => ask('show'),
    onNext: props.onward?.go,
    isSeen: attempt.isSownByHand,
  });
  return <PuzzleStage {...props} {...remote} />;
}

/** It neither reads nor saves progress, so a class always meets it unsolved. */
export function LoneExercise(props: Pick<Props, 'exercise' | 'href' | 'children'>): JSX.Element {
  return <ProjectedExercise {...props} heading="h1" inHand={useExercise(props.exercise)} />;
}
