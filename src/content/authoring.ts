import { presets } from '../engine/core';
import type { Pit, Rules, Switch } from '../engine/core';
import type { Exercise, Goal } from '../tutor';
import type { Plan } from '../tutor/exercise';
import { authoredPosition } from './positions';
import { perfectGoal, winningGoal } from './proofs';

/** A step of a lesson, as an author writes it. */
interface Source {
  readonly id: string;
  readonly position: string;
  /** The switches that differ from standard. */
  readonly rules?: Partial<Rules>;
}

export interface ExerciseSource extends Source {
  /** It comes after the lesson's stars, except in an assignment. */
  readonly isBonus?: true;
  /** The solver fills in the answers of the last two. */
  readonly goal: Goal | { readonly kind: 'perfect' } | { readonly kind: 'win'; readonly plan?: Plan };
}

/** A move to watch, under a compared switch's `settings`, or all of them. With no `pit` it is only a board. */
interface ShowSource extends Source {
  readonly show: {
    /** The solver finds the best turn. */
    readonly pit?: Pit | 'bestTurn';
    readonly compare?: Switch;
    readonly settings?: readonly Rules[Switch][];
  };
}

interface GameSource extends Source {
  readonly isGame: true;
  /** It is a race to store this many stones. */
  readonly raceTo?: number;
}

export type StepSource = ExerciseSource | ShowSource | GameSource;

export function authoredExercise({ id, goal, ...source }: ExerciseSource): Exercise {
  const [position, rules] = [authoredPosition(source.position), { ...presets.standard, ...source.rules }];
  if (goal.kind === 'perfect') return { id, position, rules, goal: perfectGoal(position, rules) };
  return { id, position, rules, goal: goal.kind === 'win' ? winningGoal(position, rules, goal.plan) : goal };
}
