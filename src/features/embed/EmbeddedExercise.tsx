import type { ComponentChildren, JSX } from 'preact';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import type { Exercise } from '../../tutor';
import { ProjectedExercise } from './ProjectedExercise';

interface Props {
  readonly locale: Locale;
  readonly exercise: Exercise;
  readonly href: string;
  readonly children?: ComponentChildren;
}

/** It neither reads nor saves progress, so a class always meets it unsolved. */
export function EmbeddedExercise({ locale, ...exercise }: Props): JSX.Element {
  return <ProjectedExercise {...exercise} t={wordsFor(locale)} heading="h1" />;
}
