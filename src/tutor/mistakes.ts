import type { Diagnosis } from './diagnosis';

/** The diagnoses that are a wrong belief about a rule. A cure's id has its place here, so the list only grows. */
export const MISTAKES = [
  'filledStore',
  'wrongStore',
  'wrongFacing',
  'startedInSamePit',
  'wentClockwise',
  'oneStoneEach',
  'skippedOwnStore',
  'fedTheirStore',
  'skippedStartingPit',
  'repeatsAnywhere',
  'passedStore',
  'missedExtraTurn',
  'capturedOnTheirSide',
  'nothingFacing',
  'pitNotEmpty',
  'repeatsAfterCapture',
  'missedCapture',
  'missedEnd',
  'forgotSweep',
  'gaveLeftoversAway',
] as const satisfies readonly Diagnosis[];

export type Mistake = (typeof MISTAKES)[number];

export const asMistake = (name?: string): Mistake | undefined => MISTAKES.find((mistake) => mistake === name);
