import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isOutOfHints, isSpent } from '../../tutor';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';
import type { ExerciseInHand } from './useExercise';

/** The way on to whatever follows an exercise. It is called Skip until that is solved or shown. */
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

/** Longer than any double tap. */
const SHOW_WAIT_MS = 700;

/** It gives each hint, and then the answer. */
function Help({ inHand: { tries, ask }, hasMain }: Pick<Props, 'inHand'> & { hasMain: boolean }): JSX.Element {
  const t = useWords();
  const isOut = isOutOfHints(tries);
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    setWaited(false);
    const timer = isOut ? setTimeout(() => setWaited(true), SHOW_WAIT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOut]);
  return (
    <Button
      look={hasMain ? 'quiet' : 'plain'}
      isDisabled={isOut && !hasWaited}
      onClick={() => ask(isOut ? 'show' : 'hint')}
    >
      {isOut ? t.exercise.show() : t.exercise.hint()}
    </Button>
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
  const wantsHelp = isSolved ? isUntouched : !tries.isShown;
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
      {wantsHelp && <Help inHand={inHand} hasMain={isRetry || isNext} />}
      {canRestart && (
        <Button look="quiet" onClick={() => ask('restart')}>
          {t.exercise.restart()}
        </Button>
      )}
      {onward && !isNext && (
        <Button look="quiet" isOnward onClick={onward.go}>
          {tries.isShown ? (onward.label ?? t.exercise.next()) : t.exercise.skip()}
        </Button>
      )}
    </>
  );
}
