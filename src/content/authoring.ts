import { parsePosition, presets } from '../engine';
import type { Position, Rules } from '../engine';
import type { Exercise, Goal } from '../tutor';

/** An exercise as an author writes it. */
export interface ExerciseSource {
  readonly id: string;
  readonly position: string;
  /** The switches that differ from standard. */
  readonly rules?: Partial<Rules>;
  readonly goal: Goal;
}

/** Reads a position that an author wrote. A mistake fails the build. */
export function authoredPosition(text: string): Position {
  const parsed = parsePosition(text);
  if (parsed.ok) return parsed.value;
  throw new Error(`"${text}" is not a position (${parsed.error.code}). Write it like 4.4.4.4.4.4.0-4.4.4.4.4.4.0-a.`);
}

export function authoredExercise({ id, position, rules, goal }: ExerciseSource): Exercise {
  return { id, position: authoredPosition(position), rules: { ...presets.standard, ...rules }, goal };
}
