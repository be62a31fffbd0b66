// What a teacher's results are grouped by. Printed result codes depend on these lists, so each only grows at its end.
import type { Diagnosis } from '../tutor/diagnosis';
import type { Theme } from './puzzles';

interface SkillFacts {
  /** Where it is taught, under `/learn/`. */
  readonly taught: string;
  /** A code has room for twelve. */
  readonly diagnoses: readonly Diagnosis[];
}

// prettier-ignore
export const skills = {
  setup: { taught: 'setup/', diagnoses: ['filledStore', 'wrongStore', 'wrongFacing'] },
  sow: { taught: 'one-turn/', diagnoses: ['startedInSamePit', 'wentClockwise', 'skippedOwnStore', 'fedTheirStore', 'skippedStartingPit', 'oneStoneEach', 'miscounted', 'repeatsAnywhere'] },
  extra: { taught: 'extra-turn/', diagnoses: ['passedStore', 'miscounted', 'repeatsAnywhere', 'missedExtraTurn', 'chainOrder'] },
  capture: { taught: 'capture/', diagnoses: ['capturedOnTheirSide', 'nothingFacing', 'pitNotEmpty', 'repeatsAfterCapture', 'missedCapture', 'smallerCapture', 'repeatsAnywhere', 'passedStore'] },
  end: { taught: 'endgame/', diagnoses: ['missedEnd', 'forgotSweep', 'gaveLeftoversAway'] },
  defend: { taught: 'strategy/#guard', diagnoses: ['leftThreat'] },
  plan: { taught: 'hoarding/', diagnoses: ['storedTooSoon'] },
  ahead: { taught: 'traps/', diagnoses: [] },
  relay: { taught: 'avalanche/', diagnoses: ['stoppedRelay', 'passedStore', 'miscounted', 'chainOrder'] },
  variants: { taught: 'variants/', diagnoses: [] },
} as const satisfies Record<string, SkillFacts>;

export type Skill = keyof typeof skills;
export const SKILLS = Object.keys(skills) as Skill[];

export const SKILL_OF: Readonly<Record<Theme, Skill>> = {
  landing: 'sow',
  chain: 'extra',
  capture: 'capture',
  biggest: 'capture',
  'near-miss': 'capture',
  combination: 'capture',
  defend: 'defend',
  endgame: 'plan',
  hoard: 'plan',
  starve: 'plan',
  avalanche: 'relay',
};

/** The step that puts each misconception right, under `/learn/`. */
export const RETAUGHT: Readonly<Record<Diagnosis, string>> = {
  filledStore: 'setup/#starting-board',
  wrongStore: 'setup/#find-your-store',
  wrongFacing: 'setup/#find-facing-pit',
  startedInSamePit: 'one-turn/#sow-by-hand',
  wentClockwise: 'one-turn/#sowing',
  oneStoneEach: 'one-turn/#sow-by-hand',
  skippedOwnStore: 'one-turn/#your-store',
  fedTheirStore: 'one-turn/#their-store',
  skippedStartingPit: 'capture/#thirteen-stones',
  miscounted: 'one-turn/#predict-last-stone',
  stoppedRelay: 'avalanche/#relay',
  passedStore: 'extra-turn/#passing-the-store',
  repeatsAnywhere: 'one-turn/#landing-on-stones',
  missedExtraTurn: 'extra-turn/#go-again',
  chainOrder: 'extra-turn/#chain-three',
  capturedOnTheirSide: 'capture/#their-side',
  nothingFacing: 'capture/#nothing-facing',
  pitNotEmpty: 'capture/#how-to-capture',
  repeatsAfterCapture: 'capture/#after-a-capture',
  missedCapture: 'capture/#how-to-capture',
  smallerCapture: 'capture/#how-to-capture',
  missedEnd: 'endgame/#last-move',
  forgotSweep: 'endgame/#sweep',
  gaveLeftoversAway: 'endgame/#out-first',
  leftThreat: 'strategy/#guard',
  storedTooSoon: 'hoarding/#keep-it-home',
};
