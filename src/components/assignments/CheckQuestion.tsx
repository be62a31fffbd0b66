import type { JSX } from 'preact';
import { PuzzleStage } from '../exercise/PuzzleStage';
import type { PuzzleStageProps } from '../exercise/PuzzleStage';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';

/** One try, and no help. */
export function CheckQuestion(props: PuzzleStageProps): JSX.Element {
  const t = useWords();
  const { onward, inHand } = props;
  const isAnswered = inHand.state.tries.attempt.result !== 'open';
  const actions = isAnswered ? (
    <Button key="next" look="main" onClick={onward?.go}>
      {onward?.label ?? t.exercise.next()}
    </Button>
  ) : (
    <Button key="pass" look="quiet" onClick={onward?.go}>
      {t.check.pass()}
    </Button>
  );
  return <PuzzleStage {...props} isTest={!isAnswered} actions={actions} />;
}
