import { mistakeOf } from '../../content/cures/ids';
import { ROUND } from '../../content/cures/round';
import type { Outcome } from '../../content/marks';
import { PASS_MARK } from '../../content/rulesCheck';
import { skills } from '../../content/skills';
import type { Run } from '../../storage/records/runs';
import type { Exercise, Tries } from '../../tutor';
import { diagnosisOf } from '../../tutor/diagnosis';
import { MISTAKES } from '../../tutor/mistakes';
import type { Mistake } from '../../tutor/mistakes';
import { itemsOf } from '../assignment/assignment';
import type { Assignment, Item } from '../assignment/assignment';
import type { ItemResult } from '../assignment/code';

export function outcomeOf({ solved, helped }: Run, id: string): Outcome {
  if (solved.includes(id)) return helped.includes(id) ? 'helped' : 'first';
  return helped.includes(id) ? 'missed' : 'skipped';
}

/** The mistakes on which a run had a whole round, and got it all right at the first try. */
export function curedIn(run: Run, ids: readonly string[]): Mistake[] {
  return MISTAKES.filter((mistake) => {
    const round = ids.filter((id) => mistakeOf(id) === mistake);
    return round.length >= ROUND.traps && round.every((id) => outcomeOf(run, id) === 'first');
  });
}

export const isTried = ({ solved, helped }: Run, id: string): boolean => solved.includes(id) || helped.includes(id);

export const countSolved = (assignment: Assignment, { solved }: Run): number =>
  itemsOf(assignment).filter(({ id }) => solved.includes(id)).length;

export const earnsCertificate = (assignment: Assignment, run: Run): boolean =>
  assignment.kind === 'check' && countSolved(assignment, run) >= PASS_MARK;

export function resultIn(run: Run, { id, skill }: Item): ItemResult {
  const noted = run.diagnoses?.find((each) => each.id === id)?.diagnosis;
  const diagnosis = skills[skill].diagnoses.find((each) => each === noted);
  return { outcome: outcomeOf(run, id), diagnosis };
}

/** Help is noted as it is given, so that a reload cannot wash it out. Once a puzzle is solved, its outcome stands. */
export function noteTries<Each extends Run>(run: Each, exercise: Exercise, tries: Tries): Each {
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
