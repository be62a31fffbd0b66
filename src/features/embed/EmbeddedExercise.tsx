import { withLocale } from '../../components/ui/useWords';
import { LoneExercise } from './ProjectedExercise';

export const EmbeddedExercise = withLocale(LoneExercise);
