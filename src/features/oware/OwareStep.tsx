import type { ComponentChildren, JSX } from 'preact';
import { useController } from '../../browser/useController';
import { ExerciseStage, useExercisePlayback } from '../../components/exercise/ExerciseStage';
import { OWARE } from '../../components/oware/frames';
import { ShowActions } from '../../components/player/ShowActions';
import { markStep, useStepFrame } from '../../components/player/useStepFrame';
import type { StepPlace } from '../../components/player/useStepFrame';
import { useWords, withLocale } from '../../components/ui/useWords';
import { replyInOware } from '../../narration/oware';
import { lessonExercise } from '../../state/exercise/lessonExercise';
import { owareDrill } from '../../tutor/oware';
import type { OwareTask } from '../../tutor/oware';

interface Props {
  readonly task: OwareTask;
  readonly place: StepPlace;
  readonly children?: ComponentChildren;
}

export const OwareStep = withLocale(function OwareStep({ task, place, children }: Props): JSX.Element {
  const t = useWords();
  const { id, goal, pit } = task;
  const { goOn, hasSteps, ...frame } = useStepFrame(place);
  const { state, ask } = useController(() =>
    lessonExercise({ id, drill: owareDrill(task), isWatched: !goal, onPlay: () => markStep(id) }),
  );
  const playback = useExercisePlayback(state, OWARE);
  const watch = (): void => ask('show');
  const isSeen = !pit || state.tries.isShown;

  return (
    <ExerciseStage
      {...frame}
      id={id}
      class="show"
      aside={state.asked.length === 0 && frame.aside}
      task={children}
      inHand={{ state, ask, playback }}
      board={{ name: t.oware.board(), ...(!goal && { onTap: pit && watch }) }}
      reply={replyInOware(t, state.tries, goal !== undefined)}
      onward={hasSteps ? { go: goOn } : undefined}
      actions={goal ? undefined : <ShowActions {...{ hasSteps, goOn, isSeen, watch }} hasWays={!pit} />}
    />
  );
});
