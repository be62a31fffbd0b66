import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { useNewLearner, useSaved } from '../../browser/useSaved';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import type { Drill, Exercise, Tries } from '../../tutor';
import { ExerciseView } from '../../components/exercise/ExerciseView';
import type { ExerciseStageProps } from '../../components/exercise/ExerciseView';
import { useExercise } from '../../components/exercise/useExercise';
import { forgetTries } from '../../components/exercise/rememberedTries';
import {
  REDONE,
  SHOWN,
  SOLVED,
  awardGrade,
  limitGrade,
  markSolved,
  progress,
} from '../../components/exercise/progress';
import { isAssigned } from '../../components/assignments/returning';
import { sayNotLoaded } from '../../components/ui/say';
import { stepFrame } from '../../components/player/stepFrame';
import type { Place } from '../../components/player/stepFrame';

export interface StepProps {
  readonly locale: Locale;
  readonly exercise: Exercise;
  readonly place: Place;
  readonly above?: ComponentChildren;
  readonly intro?: ComponentChildren;
  readonly children?: ComponentChildren;
}

type DrillOf = (exercise: Exercise) => Drill;

function OneGo({ drillOf, ...props }: ExerciseStageProps & { readonly drillOf: DrillOf }): JSX.Element {
  return <ExerciseView {...props} inHand={useExercise(props, drillOf)} />;
}

/** An exercise that counts toward a lesson's stars. */
export function LessonExercise(props: StepProps & { readonly drillOf: DrillOf }): JSX.Element {
  const { locale, exercise, place, above, intro, children, drillOf } = props;
  const t = wordsFor(locale);
  const { id } = exercise;
  const { goOn, hasSteps, ...frame } = stepFrame(t, place);
  // An assignment counts only what is done in it.
  const wasSolved = useSaved(progress, ({ solved }) => solved.includes(id) && !isAssigned());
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
    if (isShown || attempt.result === 'missed') limitGrade(id, isShown ? SHOWN : SOLVED);
    if (isShown || attempt.result === 'solved') awardGrade(id);
    if (attempt.result === 'solved') markSolved(id);
  };

  return (
    <OneGo
      key={round}
      {...frame}
      {...{ t, exercise, above, intro, wasSolved, drillOf }}
      heading="h2"
      isRemembered
      anchor={frame.isScreen ? undefined : `#${id}`}
      link={`${place.page}#${id}`}
      onward={hasSteps ? { go: goOn } : undefined}
      onChange={grade}
    >
      {children}
    </OneGo>
  );
}
