import type { Drill } from '../drill';
import type { Exercise, Goal, QuestionGoal } from '../exercise';
import { moveDrill } from './moves';
import { questionDrill } from './questions';

/** Every question names a pit or an opening, but for the two that are about the whole board. */
const isQuestion = (goal: Goal): goal is QuestionGoal =>
  'pit' in goal || 'opening' in goal || goal.kind === 'fill' || goal.kind === 'ownStore';

export function drillFor(exercise: Exercise): Drill {
  const { goal } = exercise;
  return isQuestion(goal) ? questionDrill(exercise, goal) : moveDrill(exercise, goal);
}
