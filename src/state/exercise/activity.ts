// One exercise of Kalah or Oware, and the reader's tries at it.
import * as v from 'valibot';
import type { Move } from '../../engine/core';
import type { Drill, Tries } from '../../tutor';
import { isSpent, noTries, respond } from '../../tutor/tries';
import type { ExerciseRequest } from '../../tutor/tries';
import type { Activity } from '../controller';

export interface ExerciseState<Played = Move> {
  readonly drill: Drill<Played>;
  readonly tries: Tries<Played>;
  /** Every request so far. They replay to the same board, so they are all that the history entry needs. */
  readonly asked: readonly ExerciseRequest[];
  /** Its moves were made before it was opened, and are not played back. */
  readonly isResumed?: boolean;
  /** Nothing has been done since it was opened, and the board is at its start. */
  readonly isUntouched?: boolean;
}

export const askedSchema: v.GenericSchema<unknown, readonly ExerciseRequest[]> = v.array(
  v.union([v.picklist(['hint', 'show', 'restart']), v.object({ cell: v.number() }), v.object({ choice: v.number() })]),
);

export const reduceExercise = <Played>(
  { drill, tries, asked }: ExerciseState<Played>,
  request: ExerciseRequest,
): ExerciseState<Played> => ({ drill, tries: respond(drill, tries, request), asked: [...asked, request] });

export function openExercise<Played>(
  drill: Drill<Played>,
  asked: readonly ExerciseRequest[] = [],
  isTranslated = false,
): ExerciseState<Played> {
  const replayed = asked.reduce<ExerciseState<Played>>(reduceExercise, { drill, tries: noTries(drill), asked: [] });
  // A try that is over opens at its start, unless the reader has come to read its reply in another language.
  const state = isSpent(replayed.tries) && !isTranslated ? reduceExercise(replayed, 'restart') : replayed;
  return { ...state, isResumed: true, isUntouched: state.tries.attempt === drill.start };
}

/** An exercise that is in no record, and lasts as long as the page. */
export function exerciseActivity<Played>(drill: Drill<Played>): Activity<ExerciseState<Played>, ExerciseRequest> {
  const initial = openExercise(drill);
  return { initial, open: () => initial, reduce: reduceExercise };
}
