import type { JSX } from 'preact';
import { ExerciseView } from '../../components/exercise/ExerciseView';
import type { ExerciseStageProps } from '../../components/exercise/ExerciseView';
import { useExercise } from '../../components/exercise/useExercise';
import { Button } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';

/** One try, and no help. */
export function CheckQuestion(props: ExerciseStageProps): JSX.Element {
  const t = useWords();
  const { onward } = props;
  const inHand = useExercise(props);
  const isAnswered = inHand.tries.attempt.result !== 'open';
  const actions = isAnswered ? (
    <Button key="next" look="main" onClick={onward?.go}>
      {onward?.label ?? t.exercise.next()}
    </Button>
  ) : (
    <Button key="pass" look="quiet" onClick={onward?.go}>
      {t.check.pass()}
    </Button>
  );
  return (
    <ExerciseView
      {...props}
      isTest={!isAnswered}
      actions={actions}
      inHand={isAnswered ? { ...inHand, ask: () => undefined } : inHand}
    />
  );
}
