// Fetched only for a set that has a teacher's own exercise.
import { askSolver } from '../../browser/solver/client';
import { parseMade } from '../../content/made';
import type { Exercise } from '../../tutor';
import { NODES_TO_PROVE, goalOf } from '../../tutor/making';

/** Works out each answer from its board. One that has none is left out. */
export async function madeExercises(ids: readonly string[], signal: AbortSignal): Promise<Exercise[]> {
  const exercises: Exercise[] = [];
  for (const id of ids) {
    const made = parseMade(id);
    if (!made) continue;
    const { question, position, rules, line } = made;
    const proof =
      question === 'win'
        ? await askSolver({ kind: 'proveWin', position, rules, nodes: NODES_TO_PROVE.pupil }, signal)
        : undefined;
    const goal = goalOf(made, proof);
    if (goal) exercises.push({ id, position, rules, goal, teacherSays: line });
  }
  return exercises;
}
