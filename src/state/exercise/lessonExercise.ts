// An exercise as a step of a lesson, where it counts toward the stars.
import { records } from '../../storage/registry';
import type { Drill, Tries } from '../../tutor';
import type { ExerciseRequest } from '../../tutor/tries';
import type { Activity } from '../controller';
import { askedSchema, openExercise, reduceExercise } from './activity';
import type { ExerciseState } from './activity';
import { gradeTry } from './progress';

export interface LessonExerciseState<Played> extends ExerciseState<Played> {
  /** It is solved in the reader's progress. */
  readonly wasSolved?: boolean;
}

export interface ExerciseStep<Played> {
  readonly id: string;
  readonly drill: Drill<Played>;
  /** A step that is only watched earns no grade. */
  readonly isWatched?: boolean;
  /** Becomes the address's anchor when the exercise is touched. */
  readonly anchor?: string;
  /** Called after each request, before it is graded. */
  onPlay(tries: Tries<Played>, before: LessonExerciseState<Played>): void;
}

export function lessonExercise<Played>(
  step: ExerciseStep<Played>,
): Activity<LessonExerciseState<Played>, ExerciseRequest, readonly ExerciseRequest[]> {
  const { id, drill, isWatched, anchor } = step;
  const isSolved = (): boolean => records.progress.read().solved.includes(id);
  return {
    initial: openExercise(drill),
    slot: { name: id, schema: askedSchema },
    open: ({ memory, isTranslated }) => ({ ...openExercise(drill, memory, isTranslated), wasSolved: isSolved() }),
    reduce: reduceExercise,
    save(after, before) {
      const { attempt, isShown } = after.tries;
      step.onPlay(after.tries, before);
      if (attempt !== before.tries.attempt && !isWatched) gradeTry(id, isShown ? 'shown' : attempt.result);
      return { ...after, wasSolved: isSolved() };
    },
    link({ asked }, request) {
      if (request) return { memory: asked, hash: anchor };
      return asked.length > 0 ? { memory: asked } : {};
    },
    refresh(state) {
      if (state.wasSolved === isSolved()) return state;
      // It is no longer solved if the lesson was redone in another tab.
      return state.wasSolved ? { ...openExercise(drill), wasSolved: false } : { ...state, wasSolved: true };
    },
  };
}
