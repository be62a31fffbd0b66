import type { Drill } from '../drill';
import type { Exercise, QuestionGoal } from '../exercise';
import { pieDrill } from './pie';
import { quizDrill } from './quiz';
import { facingPitDrill, fillDrill, ownStoreDrill } from './setup';
import { landingDrill, sowDrill } from './sowing';

export function questionDrill(exercise: Exercise, goal: QuestionGoal): Drill {
  switch (goal.kind) {
    case 'fill':
      return fillDrill(exercise);
    case 'ownStore':
      return ownStoreDrill(exercise);
    case 'facingPit':
      return facingPitDrill(exercise, goal.pit);
    case 'sow':
      return sowDrill(exercise, goal.pit);
    case 'landing':
      return landingDrill(exercise, goal.pit);
    case 'pie':
      return pieDrill(exercise, goal.opening);
    default:
      return quizDrill(exercise, goal);
  }
}
