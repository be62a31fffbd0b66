// Works out each question of a plan from the engine: its words, its equation, its answer and the likely replies.
import type { Question } from '../period';
import { EQUAL_GROUPS } from './equalGroups';
import { EXTRA_TURNS } from './extraTurns';
import { GRAPHS } from './graphs';
import type { Asked, Setting, Sources, Workings } from './kinds';
import { OWARE } from './oware';
import { SCORING } from './scoring';
import { SOWING } from './sowing';

export { positionOf, ringed } from './kinds';
export type { Asked, Setting } from './kinds';

const WORKINGS: Workings = { ...SOWING, ...EXTRA_TURNS, ...SCORING, ...EQUAL_GROUPS, ...GRAPHS, ...OWARE };

export const workOut = <Kind extends keyof Sources>(asked: Asked<Kind>, setting: Setting): Question => ({
  replies: [],
  ...WORKINGS[asked.kind](asked, setting),
});
