// What a run keeps of the tries at each of its puzzles.
import type { Outcome } from '../../content/marks';
import type { Run } from '../../storage/records/runs';
import type { Exercise, Tries } from '../../tutor';
import { diagnosisOf } from '../../tutor/diagnosis';

export function outcomeOf({ solved, helped }: Run, id: string): Outcome {
  if (solved.includes(id)) return helped.includes(id) ? 'helped' : 'first';
  return helped.includes(id) ? 'missed' : 'skipped';
}

export const isTried = ({ solved, helped }: Run, id: string): boolean => solved.includes(id) || helped.includes(id);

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
