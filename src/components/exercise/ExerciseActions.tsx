import type { JSX } from 'preact';
import type { Words } from '../../i18n';
import { isSpent } from '../../tutor';
import type { ExerciseRequest } from '../../tutor';
import { Button } from '../ui/Button';
import type { Look } from '../ui/Button';
import type { ExerciseInHand } from './useExercise';

/** The way on to whatever follows an exercise. It is called Skip until that is solved. */
export interface Onward {
  readonly go: () => void;
  /** In place of "Next". */
  readonly label?: string;
}

interface Props {
  readonly t: Words;
  readonly inHand: ExerciseInHand;
  readonly isSolved: boolean;
  readonly onward?: Onward;
}

export function ExerciseActions({ t, inHand, isSolved, onward }: Props): JSX.Element {
  const { drill, tries, ask, playback, isUntouched } = inHand;
  // Offered any sooner after a try, it would give the verdict away while the stones are still moving.
  const isRetry = (playback.isAtEnd || tries.isShown) && isSpent(tries) && !isSolved;
  const isNext = isSolved && onward !== undefined;
  const needsHelp = !isSolved || isUntouched;
  const canRestart = playback.isAtEnd && !isRetry && tries.attempt !== drill.start;

  const button = (request: ExerciseRequest & string, text: string, look: Look): JSX.Element => (
    <Button look={look} onClick={() => ask(request)}>
      {text}
    </Button>
  );

  return (
    <>
      {isRetry && button('restart', tries.isShown ? t.exercise.tryIt() : t.exercise.retry(), 'main')}
      {isNext && (
        <Button look="main" onClick={onward.go}>
          {onward.label ?? t.exercise.next()}
        </Button>
      )}
      {needsHelp && button('hint', t.exercise.hint(), isRetry || isNext ? 'quiet' : 'plain')}
      {needsHelp && !(isRetry && tries.isShown) && button('show', t.exercise.show(), 'quiet')}
      {canRestart && button('restart', t.exercise.restart(), 'quiet')}
      {onward && !isNext && (
        <Button look="quiet" isOnward onClick={onward.go}>
          {t.exercise.skip()}
        </Button>
      )}
    </>
  );
}
