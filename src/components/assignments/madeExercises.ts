// Fetched only for a set that has a teacher's own exercise.
import { parseMade } from '../../content/made';
import type { Made } from '../../content/made';
import type { Exercise } from '../../tutor';
import { NODES_TO_PROVE, goalOf } from '../../tutor/making';
import type { Proof } from '../../tutor/making';

async function prove({ position, rules }: Made, signal: AbortSignal): Promise<Proof> {
  const { askSolver } = await import('../../browser/solver/client');
  return askSolver({ kind: 'proveWin', position, rules, nodes: NODES_TO_PROVE.pupil }, signal);
}

/** Works out each answer from its board. One that has none is left out. */
export async function madeExercises(ids: readonly string[], signal: AbortSignal): Promise<Exercise[]> {
  const exercises: Exercise[] = [];
  for (const id of ids) {
    const made = parseMade(id);
    if (!made) continue;
    const { question, position, rules, line } = made;
    const proof = question === 'win' ? await prove(made, signal) : undefined;
    const goal = goalOf(made, proof);
    if (goal) exercises.push({ id, position, rules, goal, teacherSays: line });
  }
  return exercises;
}
