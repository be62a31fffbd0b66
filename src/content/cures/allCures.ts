// For the build only. The browser downloads what this makes.
import type { Exercise } from '../../tutor';
import { shows } from '../../tutor/beliefs';
import { MISTAKES } from '../../tutor/mistakes';
import type { Mistake } from '../../tutor/mistakes';
import { authoredExercise } from '../authoring';
import type { ExerciseSource } from '../authoring';
import { allExercises, findStep } from '../exercises';
import { checkExercise } from '../exercises/check';
import { THEMES } from '../puzzles';
import { puzzlesOf } from '../puzzles/allPuzzles';
import { FORMS, checkQuestions } from '../rulesCheck';
import { RETAUGHT } from '../skills';
import { allTwins } from '../twins/allTwins';
import sources from './cures.json' with { type: 'json' };
import { mistakeOf } from './ids';
import type { Cure } from './ids';

export const cureSources = sources as readonly ExerciseSource[];

/** Any step about a move becomes that move, with no question to pick an answer to. */
function exampleFor(mistake: Mistake): Exercise {
  const step = findStep(RETAUGHT[mistake].split('#')[1]);
  if (!step) throw new Error(`No step reteaches "${mistake}".`);
  if ('show' in step && typeof step.show.pit === 'number')
    return authoredExercise({ ...step, goal: { kind: 'landing', pit: step.show.pit } });
  const exercise = authoredExercise(step as ExerciseSource);
  const { goal } = exercise;
  return 'pit' in goal && goal.kind !== 'facingPit'
    ? { ...exercise, goal: { kind: 'landing', pit: goal.pit } }
    : exercise;
}

export const allCures: readonly Cure[] = MISTAKES.flatMap((mistake) => {
  const example = exampleFor(mistake);
  return cureSources
    .filter(({ id }) => mistakeOf(id) === mistake)
    .map((source) => ({ ...checkExercise(authoredExercise(source)), mistake, example }));
});

/** For each mistake, the ids of all that can be assigned and would show it, joined by periods. */
export function showingItems(): Record<Mistake, string> {
  const items = [
    ...allExercises,
    ...FORMS.flatMap(checkQuestions),
    ...THEMES.flatMap(puzzlesOf),
    ...allCures,
    ...allTwins,
  ];
  const idsFor = (mistake: Mistake): string[] => items.filter((item) => shows(item, mistake)).map(({ id }) => id);
  return Object.fromEntries(MISTAKES.map((mistake) => [mistake, idsFor(mistake).join('.')])) as Record<Mistake, string>;
}
