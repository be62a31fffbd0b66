import { PASS_MARK } from '../../content/rulesCheck';
import { skills } from '../../content/skills';
import type { Run } from '../../storage/records/runs';
import type { Exercise, Tries } from '../../tutor';
import { diagnosisOf } from '../../tutor/diagnosis';
import { itemsOf } from './assignment';
import type { Assignment, Item } from './assignment';
import type { Result } from './code';

export const OUTCOMES = ['first', 'helped', 'missed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function outcomeOf({ solved, helped }: Run, id: string): Outcome {
  if (!solved.includes(id)) return 'missed';
  return helped.includes(id) ? 'helped' : 'first';
}

export const isTried = ({ solved, helped }: Run, id: string): boolean => solved.includes(id) || helped.includes(id);

export const countSolved = (assignment: Assignment, { solved }: Run): number =>
  itemsOf(assignment).filter(({ id }) => solved.includes(id)).length;

export const earnsCertificate = (assignment: Assignment, run: Run): boolean =>
  assignment.kind === 'check' && countSolved(assignment, run) >= PASS_MARK;

export function resultIn(run: Run, { id, skill }: Item): Result {
  const noted = run.diagnoses?.find((each) => each.id === id)?.diagnosis;
  const diagnosis = skills[skill].diagnoses.find((each) => each === noted);
  return { outcome: isTried(run, id) ? outcomeOf(run, id) : 'skipped', diagnosis };
}

/** Help is noted as it is given, so that a reload cannot wash it out. Once a puzzle is solved, its outcome stands. */
export function noteTries(run: Run, exercise: Exercise, tries: Tries): Run {
  const { id } = exercise;
  const { attempt, wasHelped, wasMissed } = tries;
  if (run.solved.includes(id)) return run;
  const { diagnoses = [] } = run;
  const diagnosis = diagnoses.every((each) => each.id !== id) && diagnosisOf(exercise, tries);
  return {
    ...run,
    solved: attempt.result === 'solved' ? [...run.solved, id] : run.solved,
    helped: wasHelped || wasMissed ? [...new Set([...run.helped, id])] : run.helped,
    diagnoses: diagnosis ? [...diagnoses, { id, diagnosis }] : diagnoses,
  };
}
