import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { useNewLearner, useSaved } from '../../browser/useSaved';
import { isAssigned } from '../../components/assignments/returning';
import { ExerciseStage } from '../../components/exercise/ExerciseStage';
import { noteMistake } from '../../components/exercise/mistakes';
import { REDONE, gradeTry } from '../../components/exercise/progress';
import { forgetTries } from '../../components/exercise/rememberedTries';
import { useStepFrame } from '../../components/player/useStepFrame';
import type { Place } from '../../components/player/useStepFrame';
import { sayNotLoaded } from '../../components/ui/say';
import { withLocale } from '../../components/ui/useWords';
import { records } from '../../storage/registry';
import type { Exercise, Tries } from '../../tutor';

interface Props {
  readonly exercise: Exercise;
  readonly place: Place;
  readonly above?: ComponentChildren;
  readonly intro?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** An exercise that counts toward a lesson's stars. */
export const LessonExercise = withLocale(function LessonExercise(props: Props): JSX.Element {
  const { exercise, place, above, intro, children } = props;
  const { id } = exercise;
  const { goOn, hasSteps, ...frame } = useStepFrame(place);
  // An assignment counts only what is done in it.
  const wasSolved = useSaved(records.progress, ({ solved }) => solved.includes(id) && !isAssigned());
  const [round, setRound] = useState(0);
  const startOver = (): void => {
    forgetTries();
    setRound((last) => last + 1);
  };
  useNewLearner(startOver);
  // Paper needs the question, not the board as the reader left it.
  useEffect(() => listen([REDONE, 'beforeprint'], startOver), []);

  // The lesson may be redone in another tab.
  const hasBeenSolved = useRef(false);
  useEffect(() => {
    if (hasBeenSolved.current && !wasSolved) startOver();
    hasBeenSolved.current = wasSolved;
  }, [wasSolved]);

  const grade = (tries: Tries, before: Tries): void => {
    const { attempt, isShown } = tries;
    if (isAssigned())
      import('../../components/assignments/lessonRun').then(
        ({ recordTries }) => recordTries(exercise, tries),
        sayNotLoaded,
      );
    if (attempt === before.attempt) return;
    if (!wasSolved) noteMistake(exercise, tries, before);
    gradeTry(id, isShown ? 'shown' : attempt.result);
  };

  return (
    <ExerciseStage
      key={round}
      {...frame}
      {...{ exercise, above, intro, wasSolved }}
      heading="h2"
      isRemembered
      anchor={frame.isScreen ? undefined : `#${id}`}
      link={`${place.page}#${id}`}
      onward={hasSteps ? { go: goOn } : undefined}
      onChange={grade}
    >
      {children}
    </ExerciseStage>
  );
});
