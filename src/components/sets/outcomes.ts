import type { Run } from './runs';
import type { Tries } from '../../tutor';

export const OUTCOMES = ['first', 'helped', 'missed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function outcomeOf({ solved, helped }: Run, id: string): Outcome {
  if (!solved.includes(id)) return 'missed';
  return helped.includes(id) ? 'helped' : 'first';
}

/** Help is noted as it is given, so that a reload cannot wash it out. Once a puzzle is solved, its outcome stands. */
export function noteTries(run: Run, id: string, { attempt, wasHelped, wasMissed }: Tries): Run {
  if (run.solved.includes(id)) return run;
  return {
    ...run,
    solved: attempt.result === 'solved' ? [...run.solved, id] : run.solved,
    helped: wasHelped || wasMissed ? [...new Set([...run.helped, id])] : run.helped,
  };
}
