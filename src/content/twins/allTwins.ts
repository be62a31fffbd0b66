// For the build only. The browser downloads what this makes.
import { authoredExercise } from '../authoring';
import type { ExerciseSource } from '../authoring';
import { checkExercise } from '../exercises/check';
import { TWINS, TWIN_KINDS, twinKindOf } from './ids';
import type { Twin } from './ids';
import sources from './twins.json' with { type: 'json' };

export const twinSources = sources as readonly ExerciseSource[];

export const allTwins: readonly Twin[] = TWIN_KINDS.flatMap((kind) =>
  twinSources
    .filter(({ id }) => twinKindOf(id) === kind)
    .map((source) => ({ ...checkExercise(authoredExercise(source)), skill: TWINS[kind] })),
);
