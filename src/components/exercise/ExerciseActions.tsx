import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';

/** The way on to whatever follows an exercise. It is called Skip until that is solved or shown. */
export interface Onward {
  readonly go: () => void;
  /** In place of "Next". */
  readonly label?: string;
}

/** How a task stands, whatever its game. */
export interface Standing {
  readonly isSolved: boolean;
  /** The board shows the answer, from "Show me". */
  readonly isShown: boolean;
  /** The board shows how a try ended. */
  readonly isSpent: boolean;
  readonly isOutOfHints: boolean;
  /** Nothing has been done since it was set. */
  readonly isUntouched: boolean;
  readonly isAtStart: boolean;
  /** The stones are still. */
  readonly isAtRest: boolean;
}

interface Props extends Standing {
  readonly ask: (request: 'hint' | 'show' | 'restart') => void;
  readonly onward?: Onward;
}

/** Longer than any double tap. */
const SHOW_WAIT_MS = 700;

/** It gives each hint, and then the answer. */
function Help({ isOutOfHints: isOut, ask, hasMain }: Props & { hasMain: boolean }): JSX.Element {
  const t = useWords();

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
const offersRetry = ({ isAtRest, isShown, isSpent, isSolved }: Props): boolean =>
  (isAtRest || isShown) && isSpent && !isSolved;

const offersRestart = (props: Props): boolean => props.isAtRest && !props.isAtStart && !offersRetry(props);

export function ExerciseActions(props: Props): JSX.Element {
  const t = useWords();
  const { isSolved, isShown, isUntouched, ask, onward } = props;
  const isRetry = offersRetry(props);
  const isNext = isSolved && onward !== undefined;
  const next = onward?.label ?? t.exercise.next();
  const wantsHelp = isSolved ? isUntouched : !isShown;

  return (
    <>
      {isRetry && (
        <Button look="main" onClick={() => ask('restart')}>
          {isShown ? t.exercise.tryIt() : t.exercise.retry()}
        </Button>
      )}
      {isNext && (
        <Button look="main" onClick={onward.go}>
          {next}
        </Button>
      )}
      {wantsHelp && <Help {...props} hasMain={isRetry || isNext} />}
      {offersRestart(props) && (
        <Button look="quiet" onClick={() => ask('restart')}>
          {t.exercise.restart()}
        </Button>
      )}
      {onward && !isNext && (
        <Button look="quiet" isOnward onClick={onward.go}>
          {isShown ? next : t.exercise.skip()}
        </Button>
      )}
    </>
  );
}
