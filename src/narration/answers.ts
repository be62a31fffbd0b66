import type { Words } from '../i18n';
import { drillFor, solvedAttempt } from '../tutor';
import type { Exercise } from '../tutor';
import { tellAttempt, tellChoice } from './exercise';

/** The answer in words, for paper and for a browser without JavaScript. */
export function tellAnswer(t: Words, exercise: Exercise): string {
  const drill = drillFor(exercise);
  if (exercise.goal.kind === 'pie') return t.exercise.eitherAnswer();
  const solved = solvedAttempt(drill) ?? drill.start;
  const [first] = drill.solution() ?? [];
  const choice = first && 'choice' in first ? `${tellChoice(t, drill.choices[first.choice])}. ` : '';
  return choice + tellAttempt(t, { ...solved, played: solved.line });
}
