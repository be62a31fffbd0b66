import { useController } from '../../browser/useController';
import type { Failed } from '../../state/controller';
import type { OpenRun, RunActivity, RunRequest, RunState } from '../../state/run/activity';
import type { ExerciseRequest } from '../../tutor/tries';
import { useExercisePlayback } from '../exercise/ExerciseStage';
import type { ExerciseInHand } from '../exercise/ExerciseStage';
import { KALAH } from '../game/useGameView';

/** A run's controller, with the puzzle that is on its board. */
export interface Running<Each extends OpenRun = OpenRun> extends RunState<Each> {
  ask(request: RunRequest<Each>): void;
  readonly inHand?: ExerciseInHand;
  /** Its puzzles did not download. */
  readonly failed?: Failed;
}

export function useRun<Each extends OpenRun>(make: () => RunActivity<Each>): Running<Each> {
  const { state, ask, failed } = useController(make);
  const { exercise } = state;
  const playback = useExercisePlayback(exercise, KALAH);
  const inHand = exercise && {
    state: exercise,
    playback,
    ask: (request: ExerciseRequest) => ask({ kind: 'try', request }),
  };
  return { ...state, ask, failed, inHand };
}
