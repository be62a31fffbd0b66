import type { JSX } from 'preact';
import { moveDrill } from '../../tutor/drills/moves';
import type { MoveGoal } from '../../tutor/exercise';
import { LessonExercise } from './LessonExercise';
import type { StepProps } from './LessonExercise';

/** An island of its own, like `QuestionStep`, so that a step loads only the judges that it needs. */
export function MoveStep(props: StepProps): JSX.Element {
  return <LessonExercise {...props} drillOf={(exercise) => moveDrill(exercise, exercise.goal as MoveGoal)} />;
}
