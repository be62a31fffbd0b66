import type { ComponentChildren, JSX } from 'preact';
import { withLocale } from '../../components/ui/useWords';
import type { Exercise } from '../../tutor';
import { ProjectedExercise } from './ProjectedExercise';

interface Props {
  readonly exercise: Exercise;
  readonly href: string;
  readonly children?: ComponentChildren;
}

/** It neither reads nor saves progress, so a class always meets it unsolved. */
export const EmbeddedExercise = withLocale(function EmbeddedExercise(exercise: Props): JSX.Element {
  return <ProjectedExercise {...exercise} heading="h1" />;
});
