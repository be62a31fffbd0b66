import { isFinished } from './drill';
import type { Answer, Attempt, Drill, Hint } from './drill';
import type { Note } from './notes';

/** One reader's time with one exercise, over any number of attempts. */
export interface Sitting {
  readonly attempt: Attempt;
  /** Why the last tap changed nothing. */
  readonly aside?: Note;
  readonly hint?: Hint & { readonly step: number; readonly steps: number };
  /** How many hints have been given at this point of the attempt. */
  readonly hintsGiven: number;
  /** The choice that the attempt was answered with. */
  readonly chosen?: number;
  /** The attempt is the tutor's, from "Show me", and solves nothing. */
  readonly isShown: boolean;
  /** These two last across attempts. */
  readonly wasHelped: boolean;
  readonly wasMissed: boolean;
}

export type Request = Answer | 'hint' | 'show' | 'restart';

export function newSitting({ start }: Drill): Sitting {
  return { attempt: start, hintsGiven: 0, isShown: false, wasHelped: false, wasMissed: false };
}

/** The drill's own solution, played from the start. */
export function solvedAttempt(drill: Drill): Attempt | undefined {
  return drill.solution()?.reduce((attempt, answer) => {
    const next = drill.answer(attempt, answer);
    return 'code' in next ? attempt : next;
  }, drill.start);
}

export function respond(drill: Drill, sitting: Sitting, request: Request): Sitting {
  const { wasHelped, wasMissed, attempt } = sitting;
  const isSpent = sitting.isShown || isFinished(attempt);
  // Hints about the first move still count after a miss, so that the next one goes a step further.
  const hintsGiven = attempt.result === 'missed' ? sitting.hintsGiven : 0;
  const restarted: Sitting = { ...newSitting(drill), hintsGiven, wasHelped, wasMissed };
  const current = isSpent ? restarted : sitting;

  if (request === 'restart') return restarted;
  if (request === 'hint') return giveHint(drill, current);
  if (request === 'show') return show(drill, restarted);
  // A choice that moved no stones, such as a swap, can simply be made the other way.
  const isSettled = attempt.result === 'solved' && ('cell' in request || attempt.line.length > 0);
  if (isSettled) return { ...sitting, aside: { code: 'alreadySolved' } };
  // The board shows how the last try ended, so a tap on it cannot be meant for the first position.
  if (isSpent && 'cell' in request) return { ...restarted, aside: { code: 'backAtStart' } };

  const next = drill.answer(current.attempt, request);
  if ('code' in next) return { ...current, aside: next, hint: undefined };
  return {
    ...restarted,
    attempt: next,
    hintsGiven: next.result === 'missed' ? current.hintsGiven : 0,
    chosen: 'choice' in request ? request.choice : undefined,
    wasMissed: wasMissed || next.result === 'missed',
  };
}

function giveHint(drill: Drill, sitting: Sitting): Sitting {
  const hints = drill.hints(sitting.attempt);
  const step = Math.min(sitting.hintsGiven + 1, hints.length);
  const hint = { ...hints[step - 1], step, steps: hints.length };
  return { ...sitting, aside: undefined, hint, hintsGiven: step, wasHelped: true };
}

function show(drill: Drill, sitting: Sitting): Sitting {
  const solved = solvedAttempt(drill) ?? drill.start;
  const answer = drill.solution()?.[0];
  return {
    ...sitting,
    attempt: { ...solved, result: 'open', played: solved.line, verdict: undefined, isSownByHand: false },
    chosen: answer && 'choice' in answer ? answer.choice : undefined,
    isShown: true,
    wasHelped: true,
  };
}
