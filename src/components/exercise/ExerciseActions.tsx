import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ExerciseState } from '../../state/exercise/activity';
import { isOutOfHints, isSpent } from '../../tutor/tries';
import type { ExerciseRequest } from '../../tutor/tries';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';

/** The way on to whatever follows an exercise. It is called Skip until that is solved or shown. */
export interface Onward {
  readonly go: () => void;
  /** In place of "Next". */
  readonly label?: string;
}

interface Props {
  readonly state: ExerciseState<unknown>;
  readonly isSolved: boolean;
  /** The stones are still. */
  readonly isAtRest: boolean;
  readonly ask: (request: ExerciseRequest) => void;
  readonly onward?: Onward;
}

/** Longer than any double tap. */
const SHOW_WAIT_MS = 700;

/** It gives each hint, and then the answer. */
function Help({ state, ask, hasMain }: Props & { hasMain: boolean }): JSX.Element {
  const isOut = isOutOfHints(state.tries);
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
      <Icon name={isOut ? 'eye' : 'hint'} />
      {isOut ? t.exercise.show() : t.exercise.hint()}
    </Button>
  );
}

/** Offered any sooner after a try, it would give the verdict away while the stones are still moving. */
const offersRetry = ({ state: { tries }, isAtRest, isSolved }: Props): boolean =>
  (isAtRest || tries.isShown) && isSpent(tries) && !isSolved;

const offersRestart = (props: Props): boolean =>
  props.isAtRest && props.state.tries.attempt !== props.state.drill.start && !offersRetry(props);

export function ExerciseActions(props: Props): JSX.Element {
  const t = useWords();
  const { state, isSolved, ask, onward } = props;
  const [{ isUntouched }, { isShown }] = [state, state.tries];
  const isRetry = offersRetry(props);
  const isNext = isSolved && onward !== undefined;
  const next = onward?.label ?? t.exercise.next();
  const wantsHelp = isSolved ? isUntouched : !isShown;

  return (
    <>
      {isRetry && (
        <Button look="main" onClick={() => ask('restart')}>
          <Icon name="replay" />
          {isShown ? t.exercise.tryIt() : t.exercise.retry()}
        </Button>
      )}
      {isNext && (
        <Button look="main" onClick={onward.go}>
          {next}
          <Icon name="right" />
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
