import type { Move } from '../engine/core';
import { isFinished } from './drill';
import type { Attempt, Drill, Guess, Hint } from './drill';
import type { Note } from './notes';

/** A reader's tries at one exercise: the one on the board, and what the earlier ones leave behind. */
export interface Tries<Played = Move> {
  readonly attempt: Attempt<Played>;
  /** Why the last tap changed nothing. */
  readonly remark?: Note;
  readonly hint?: Hint & { readonly step: number; readonly steps: number };
  /** How many hints have been given at this point of the attempt. */
  readonly hintsGiven: number;
  /** How many there are, once one has been given. */
  readonly hintsInAll?: number;
  /** The choice that the attempt was answered with. */
  readonly chosen?: number;
  /** The attempt is the tutor's, from "Show me", and solves nothing. */
  readonly isShown: boolean;
  /** These two last across attempts. */
  readonly wasHelped: boolean;
  readonly wasMissed: boolean;
}

export type ExerciseRequest = Guess | 'hint' | 'show' | 'restart';

export function noTries<Played>({ start }: Drill<Played>): Tries<Played> {
  return { attempt: start, hintsGiven: 0, isShown: false, wasHelped: false, wasMissed: false };
}

/** The board shows how a try ended, so the next one starts over. */
export const isSpent = ({ isShown, attempt }: Tries<unknown>): boolean => isShown || isFinished(attempt);

export const isOutOfHints = ({ hintsGiven, hintsInAll }: Tries<unknown>): boolean => hintsGiven === hintsInAll;

/** The drill's own solution, played from the start. */
export function solvedAttempt<Played>(drill: Drill<Played>): Attempt<Played> | undefined {
  return drill.solution()?.reduce((attempt, answer) => {
    const next = drill.answer(attempt, answer);
    return 'code' in next ? attempt : next;
  }, drill.start);
}

export function respond<Played>(drill: Drill<Played>, tries: Tries<Played>, request: ExerciseRequest): Tries<Played> {
  const { wasHelped, wasMissed, attempt, hintsInAll } = tries;
  // Hints about the first move still count after a miss, so that the next one goes a step further.
  const hintsGiven = attempt.result === 'missed' ? tries.hintsGiven : 0;
  const restarted: Tries<Played> = { ...noTries(drill), hintsGiven, hintsInAll, wasHelped, wasMissed };

  if (request === 'restart') return restarted;
  if (request === 'hint') return giveHint(drill, isSpent(tries) ? restarted : tries);
  if (request === 'show') return show(drill, restarted);
  return guess(drill, tries, restarted, request);
}

function guess<Played>(
  drill: Drill<Played>,
  tries: Tries<Played>,
  restarted: Tries<Played>,
  request: Guess,
): Tries<Played> {
  const { attempt, wasMissed } = tries;
  const current = isSpent(tries) ? restarted : tries;
  // A choice that moved no stones, such as a swap, can simply be made the other way.
  const isSettled = attempt.result === 'solved' && ('cell' in request || attempt.line.length > 0);
  if (isSettled) return { ...tries, remark: { code: 'alreadySolved' } };
  // Once stones have been sown, a tap on the board cannot be meant for the first position.
  if (isSpent(tries) && attempt.line.length > 0 && 'cell' in request)
    return { ...restarted, remark: { code: 'backAtStart' } };

  const next = drill.answer(current.attempt, request);
  if ('code' in next) return { ...current, remark: next, hint: undefined };
  return {
    ...restarted,
    attempt: next,
    hintsGiven: next.result === 'missed' ? current.hintsGiven : 0,
    chosen: 'choice' in request ? request.choice : undefined,
    wasMissed: wasMissed || next.result === 'missed',
  };
}

function giveHint<Played>(drill: Drill<Played>, tries: Tries<Played>): Tries<Played> {
  const hints = drill.hints(tries.attempt);
  const step = Math.min(tries.hintsGiven + 1, hints.length);
  const hint = { ...hints[step - 1], step, steps: hints.length };
  return { ...tries, remark: undefined, hint, hintsGiven: step, hintsInAll: hints.length, wasHelped: true };
}

function show<Played>(drill: Drill<Played>, tries: Tries<Played>): Tries<Played> {
  const solved = solvedAttempt(drill) ?? drill.start;
  const answer = drill.solution()?.[0];
  return {
    ...tries,
    attempt: { ...solved, result: 'open', played: solved.line, verdict: undefined, isSownByHand: false },
    chosen: answer && 'choice' in answer ? answer.choice : undefined,
    isShown: true,
    wasHelped: true,
  };
}
