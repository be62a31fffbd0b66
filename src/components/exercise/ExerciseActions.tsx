import type { JSX } from 'preact';
import { isSpent } from '../../tutor';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';
import type { ExerciseInHand } from './useExercise';

/** The way on to whatever follows an exercise. It is called Skip until that is solved. */
export interface Onward {
  readonly go: () => void;
  /** In place of "Next". */
  readonly label?: string;
}

interface Props {
  readonly inHand: ExerciseInHand;
  readonly isSolved: boolean;
  readonly onward?: Onward;
}

interface HelpProps extends Pick<Props, 'inHand'> {
  /** Another button leads, so the hint is quiet. */
  readonly hasMain: boolean;
  readonly canShow: boolean;
}

function Help({ inHand: { ask }, hasMain, canShow }: HelpProps): JSX.Element {
  const t = useWords();
  return (
    <>
      <Button look={hasMain ? 'quiet' : 'plain'} onClick={() => ask('hint')}>
        {t.exercise.hint()}
      </Button>
      {canShow && (
        <Button look="quiet" onClick={() => ask('show')}>
          {t.exercise.show()}
        </Button>
      )}
    </>
  );
}

/** Offered any sooner after a try, it would give the verdict away while the stones are still moving. */
const offersRetry = ({ inHand: { tries, playback }, isSolved }: Props): boolean =>
  (playback.isAtEnd || tries.isShown) && isSpent(tries) && !isSolved;

export function ExerciseActions(props: Props): JSX.Element {
  const t = useWords();
  const { inHand, isSolved, onward } = props;
  const { drill, tries, ask, playback, isUntouched } = inHand;
  const isRetry = offersRetry(props);
  const isNext = isSolved && onward !== undefined;
  const canRestart = playback.isAtEnd && !isRetry && tries.attempt !== drill.start;

  return (
    <>
      {isRetry && (
        <Button look="main" onClick={() => ask('restart')}>
          {tries.isShown ? t.exercise.tryIt() : t.exercise.retry()}
        </Button>
      )}
      {isNext && (
        <Button look="main" onClick={onward.go}>
          {onward.label ?? t.exercise.next()}
        </Button>
      )}
      {(!isSolved || isUntouched) && <Help inHand={inHand} hasMain={isRetry || isNext} canShow={!tries.isShown} />}
      {canRestart && (
        <Button look="quiet" onClick={() => ask('restart')}>
          {t.exercise.restart()}
        </Button>
      )}
      {onward && !isNext && (
        <Button look="quiet" isOnward onClick={onward.go}>
          {t.exercise.skip()}
        </Button>
      )}
    </>
  );
}
