import type { Drill } from '../drill';
import type { Exercise } from '../exercise';
import { moveDrill } from './moves';
import { pieDrill } from './pie';
import { quizDrill } from './quiz';
import { facingPitDrill, fillDrill, ownStoreDrill } from './setup';
import { landingDrill, sowDrill } from './sowing';

export function drillFor(exercise: Exercise): Drill {
  const { goal } = exercise;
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
    case 'outcome':
    case 'nextTurn':
    case 'score':
    case 'winner':
      return quizDrill(exercise, goal);
    default:
      return moveDrill(exercise, goal);
  }
}
