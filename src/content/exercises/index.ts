import { newGame, presets, switches } from '../../engine/core';
import type { Game, Pit, Position, Rules, Switch } from '../../engine/core';
import type { Exercise } from '../../tutor';
import { authoredExercise } from '../authoring';
import { authoredPosition } from '../positions';
import type { StepSource } from '../authoring';
import { bestPits } from '../proofs';
import { checkExercise } from './check';
import { lessonSources } from './sources';

export type LessonId = keyof typeof lessonSources;

/** In teaching order. */
export const LESSONS = Object.keys(lessonSources) as LessonId[];

/** The id of every lesson's last step. */
export const END = 'recap';

export const stepsOf = (lesson: LessonId): readonly StepSource[] => lessonSources[lesson];

export const isBonus = (step: StepSource): boolean => 'isBonus' in step;
export const isRace = (lesson: LessonId): boolean => stepsOf(lesson).some((step) => 'raceTo' in step);

export const allExercises: readonly Exercise[] = LESSONS.flatMap(stepsOf)
  .flatMap((step) => ('goal' in step ? authoredExercise(step) : []))
  .map(checkExercise);

export const exercisesOf = (lesson: LessonId): Exercise[] =>
  allExercises.filter(({ id }) => stepsOf(lesson).some((step) => step.id === id));

function missing(kind: string, id: string): never {
  throw new Error(`There is no ${kind} "${id}". Add it to src/content/exercises/sources.ts.`);
}

export const findExercise = (id: string): Exercise =>
  allExercises.find((exercise) => exercise.id === id) ?? missing('exercise', id);

export const findStep = (id: string): StepSource | undefined => LESSONS.flatMap(stepsOf).find((step) => step.id === id);

export interface Show {
  readonly position: Position;
  /** The moves to watch, if there are any. */
  readonly pits: readonly Pit[];
  readonly compared?: Switch;
  /** One set for each setting that is compared. */
  readonly rules: readonly Rules[];
}

export function findShow(id: string): Show {
  const step = findStep(id);
  if (!step || !('show' in step)) return missing('show', id);
  const { pit, compare } = step.show;
  const rules = { ...presets.standard, ...step.rules };
  const values = compare && (step.show.settings ?? switches[compare]);
  const position = authoredPosition(step.position);
  return {
    position,
    pits: pit === 'bestTurn' ? bestPits(position, rules) : [pit ?? []].flat(),
    compared: compare,
    rules: compare && values ? values.map((value) => ({ ...rules, [compare]: value })) : [rules],
  };
}

export function findGame(id: string): { first: Game; raceTo?: number } {
  const step = findStep(id);
  if (!step || !('isGame' in step)) return missing('game', id);
  return {
    first: newGame({ ...presets.standard, ...step.rules }, authoredPosition(step.position)),
    raceTo: step.raceTo,
  };
}
