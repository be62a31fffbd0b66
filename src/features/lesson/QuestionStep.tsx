import type { JSX } from 'preact';
import { questionDrill } from '../../tutor/drills/questions';
import type { QuestionGoal } from '../../tutor/exercise';
import { LessonExercise } from './LessonExercise';
import type { StepProps } from './LessonExercise';

export function QuestionStep(props: StepProps): JSX.Element {
  return <LessonExercise {...props} drillOf={(exercise) => questionDrill(exercise, exercise.goal as QuestionGoal)} />;
}
