import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readAddress } from '../../browser/address';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { drillFor, isSpent, noTries, respond } from '../../tutor';
import type { Drill, Exercise, ExerciseRequest, Tries } from '../../tutor';
import { usePlayback } from '../board/usePlayback';
import type { Playback } from '../board/usePlayback';
import { useActivity } from '../ui/useActivity';
import { askedOf, rememberRequest } from './rememberedTries';

export interface ExerciseOptions {
  /** Read once. Give the component a new `key` to set another exercise. */
  readonly exercise: Exercise;
  /** The try in hand lasts through Back, a reload and a change of language. */
  readonly isRemembered?: boolean;
  /** It plays its own answer, and asks nothing. */
  readonly isExample?: boolean;
  /** Becomes the address's anchor when the exercise is touched. */
  readonly anchor?: string;
  readonly onChange?: (tries: Tries, before: Tries) => void;
}

export interface ExerciseInHand {
  readonly drill: Drill;
  readonly tries: Tries;
  /** Nothing has been done since it was set. */
  readonly isUntouched: boolean;
  readonly ask: (request: ExerciseRequest) => void;
  readonly playback: Playback;
}

export function useExercise({ exercise, isRemembered, isExample, anchor, onChange }: ExerciseOptions): ExerciseInHand {
  const [drill] = useState(() => drillFor(exercise));
  const reduce = (tries: Tries, request: ExerciseRequest): Tries => respond(drill, tries, request);
  const {
    state: tries,
    ask,
    open,
  } = useActivity(
    reduce,
    () => (isExample ? reduce(noTries(drill), 'show') : noTries(drill)),
    (next, before, request) => {
      if (isRemembered) rememberRequest(exercise.id, request, anchor);
      onChange?.(next, before);
    },
  );

  const opened = useRef(tries);
  const replayAsked = useEffectEvent(() => {
    const asked = isRemembered ? askedOf(exercise.id) : [];
    if (asked.length === 0) return;
    const replayed = asked.reduce(reduce, tries);
    // A try that is over opens at its start, unless the reader has come to read its reply in another language.
    const isOver = isSpent(replayed) && !readAddress().isTranslated;
    if (isOver) rememberRequest(exercise.id, 'restart');
    open((opened.current = isOver ? reduce(replayed, 'restart') : replayed));
  });
  useLayoutEffect(() => replayAsked(), []);

  const { attempt } = tries;
  const isAsOpened = tries === opened.current;
  const playback = usePlayback(attempt.played, attempt.isSownByHand || (isAsOpened && !isExample));
  return { drill, tries, ask, playback, isUntouched: isAsOpened && attempt === drill.start };
}
