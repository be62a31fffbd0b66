import type { JSX } from 'preact';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { ExerciseCard } from '../exercise/ExerciseCard';
import type { ExerciseCardProps } from '../exercise/ExerciseCard';
import { exerciseRemote } from './Remote';

type Props = Pick<ExerciseCardProps, 'exercise' | 'task' | 'rulesNote' | 'children'> & {
  readonly locale: Locale;
  readonly lessonHref: string;
};

/** It neither reads nor saves progress, so a class always meets it unsolved. */
export function EmbeddedExercise({ locale, lessonHref, ...card }: Props): JSX.Element {
  const t = wordsFor(locale);
  return <ExerciseCard {...card} t={t} heading="h1" remote={exerciseRemote(t, lessonHref)} />;
}
