import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { useNewLearner, useSaved } from '../../browser/useSaved';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import type { Exercise } from '../../tutor';
import { ExerciseStage } from '../exercise/ExerciseStage';
import { forgetTries } from '../exercise/keptTries';
import { REDONE, markSolved, progress } from '../exercise/progress';

interface Props {
  readonly locale: Locale;
  readonly exercise: Exercise;
  readonly children?: ComponentChildren;
}

/** An exercise whose solving counts toward a lesson. */
export function LessonExercise({ locale, exercise, children }: Props): JSX.Element {
  const { id } = exercise;
  const wasSolved = useSaved(progress, ({ solved }) => solved.includes(id));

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

  return (
    <ExerciseStage
      key={round}
      t={wordsFor(locale)}
      exercise={exercise}
      heading="h3"
      isKept
      anchor={`#${id}`}
      link={`#${id}`}
      wasSolved={wasSolved}
      onChange={({ attempt }) => attempt.result === 'solved' && markSolved(id)}
    >
      {children}
    </ExerciseStage>
  );
}
