import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { markSolved, progress } from '../../storage/progress';
import { useSaved } from '../useSaved';
import { ExerciseCard } from './ExerciseCard';
import type { ExerciseCardProps } from './ExerciseCard';

type Props = Pick<ExerciseCardProps, 'exercise' | 'task' | 'rulesNote' | 'children'> & { readonly locale: Locale };

/** An exercise whose solving counts toward a lesson. */
export function LessonExercise({ locale, ...card }: Props): JSX.Element {
  const { id } = card.exercise;
  const wasSolved = useSaved(progress, ({ solved }) => solved.includes(id));

  // When the lesson is redone, or a new learner takes over, the board starts fresh too.
  const round = useRef({ wasSolved, number: 0 });
  if (round.current.wasSolved && !wasSolved) round.current.number++;
  round.current.wasSolved = wasSolved;

  // Paper needs the question, not the board as the reader left it.
  const [prints, setPrints] = useState(0);
  useEffect(() => addEventListener('beforeprint', () => setPrints((count) => count + 1)), []);

  return (
    <ExerciseCard
      {...card}
      key={round.current.number + prints}
      t={wordsFor(locale)}
      href={`#${id}`}
      wasSolved={wasSolved}
      onChange={({ attempt }) => attempt.result === 'solved' && markSolved(id)}
    />
  );
}
