// For each item that can be assigned, the questions that ask the same thing of other boards.
import type { Mistake } from '../tutor/mistakes';
import { cureIds, mistakeOf } from './cures/ids';
import { parseMade, skillOfMade } from './made';
import type { Made } from './made';
import { idFor, placeOf, themeOf } from './puzzles';
import type { Level, Theme } from './puzzles';
import { TWIN_KINDS, twinIds, twinKindOf } from './twins/ids';
import type { TwinKind } from './twins/ids';

/** A level of a theme, the traps of a mistake, or a kind of twin. */
export type Pool =
  { readonly theme: Theme; readonly level: Level } | { readonly mistake: Mistake } | { readonly twins: TwinKind };

/** The lessons' exercises, but for those that a kind of twin is named after, and then the questions of both checks. */
// prettier-ignore
const POOLS: Readonly<Record<string, Pool | undefined>> = {
  'starting-board': { mistake: 'filledStore' },
  'find-your-store': { mistake: 'wrongStore' },
  'find-facing-pit': { mistake: 'wrongFacing' },

  'sow-by-hand': { mistake: 'oneStoneEach' },
  'predict-last-stone': { theme: 'landing', level: 1 },
  'past-your-store': { mistake: 'skippedOwnStore' },
  'predict-round-the-corner': { theme: 'landing', level: 2 },
  'skip-their-store': { mistake: 'fedTheirStore' },

  'passing-the-store': { mistake: 'passedStore' },
  'exact-count': { twins: 'opening-move' },
  'chain-three': { theme: 'chain', level: 1 },

  'nothing-facing': { mistake: 'nothingFacing' },
  'their-side': { mistake: 'capturedOnTheirSide' },
  'after-a-capture': { mistake: 'repeatsAfterCapture' },
  'round-the-board': { theme: 'capture', level: 3 },
  'thirteen-stones': { mistake: 'skippedStartingPit' },

  'last-move': { mistake: 'missedEnd' },
  'final-score': { mistake: 'forgotSweep' },
  'out-first': { mistake: 'gaveLeftoversAway' },
  'level-stores': { mistake: 'forgotSweep' },

  'spot-the-extra-turn': { twins: 'opening-move' },
  'count-ahead': { theme: 'landing', level: 3 },
  'store-outward': { theme: 'chain', level: 2 },
  'move-the-pile': { theme: 'defend', level: 1 },
  'spoil-their-count': { theme: 'defend', level: 2 },

  'reply-to-a1': { twins: 'best-first-turn' },
  'reply-to-a4': { twins: 'best-first-turn' },
  'reply-to-a5': { twins: 'best-first-turn' },
  'reply-to-a6': { twins: 'best-first-turn' },
  'reply-to-the-best': { twins: 'best-first-turn' },

  'small-pit-first': { theme: 'hoard', level: 1 },
  'far-behind': { theme: 'hoard', level: 1 },
  'resist-the-store': { theme: 'hoard', level: 2 },
  'guard-the-hoard': { theme: 'hoard', level: 2 },
  'long-hoard': { theme: 'hoard', level: 3 },

  'end-it-now': { theme: 'starve', level: 1 },
  'which-spare-move': { theme: 'starve', level: 1 },
  'spread-them-out': { theme: 'starve', level: 2 },
  'keep-them-apart': { theme: 'starve', level: 2 },
  'outlast-them': { theme: 'starve', level: 3 },

  'come-around': { theme: 'capture', level: 3 },
  'full-lap-trap': { theme: 'capture', level: 3 },
  'see-it-coming': { theme: 'defend', level: 2 },
  'two-threats-around': { twins: 'make-two-threats' },

  'follow-one-relay': { twins: 'avalanche-move' },
  'follow-two-relays': { twins: 'avalanche-move' },
  'relay-to-the-store': { theme: 'avalanche', level: 1 },
  'relay-chain': { theme: 'avalanche', level: 2 },
  'long-relay-chain': { theme: 'avalanche', level: 3 },

  'check-1': { mistake: 'wrongStore' },
  'check-2': { mistake: 'wrongFacing' },
  'check-3': { mistake: 'skippedOwnStore' },
  'check-4': { mistake: 'fedTheirStore' },
  'check-5': { twins: 'opening-move' },
  'check-6': { mistake: 'passedStore' },
  'check-7': { theme: 'capture', level: 1 },
  'check-8': { mistake: 'capturedOnTheirSide' },
  'check-9': { mistake: 'missedEnd' },
  'check-10': { mistake: 'forgotSweep' },
};

/** Each question that a teacher can ask. */
const LIKE_MADE: Readonly<Record<Made['question'], Pool>> = {
  landing: { theme: 'landing', level: 1 },
  outcome: { theme: 'near-miss', level: 1 },
  extraTurn: { twins: 'opening-move' },
  capture: { theme: 'capture', level: 1 },
  biggest: { theme: 'biggest', level: 1 },
  chain: { theme: 'chain', level: 1 },
  defend: { theme: 'defend', level: 1 },
  score: { mistake: 'forgotSweep' },
  win: { theme: 'endgame', level: 1 },
};

function poolLikeMade(made: Made): Pool {
  const skill = skillOfMade(made);
  if (skill === 'relay') return { theme: 'avalanche', level: made.question === 'chain' ? 2 : 1 };
  return LIKE_MADE[made.question === 'outcome' && skill === 'extra' ? 'extraTurn' : made.question];
}

export function poolLike(id: string): Pool {
  const made = parseMade(id);
  if (made) return poolLikeMade(made);
  const [theme, mistake] = [themeOf(id), mistakeOf(id)];
  if (theme) return { theme, level: placeOf(id).level as Level };
  if (mistake) return { mistake };
  const twins = twinKindOf(id) ?? TWIN_KINDS.find((kind) => kind === id);
  const pool = twins ? { twins } : POOLS[id.replace(/^check-\w-/, 'check-')];
  if (!pool) throw new Error(`No questions are like "${id}". Name some in src/content/likeQuestions.ts.`);
  return pool;
}

const PUZZLES_IN_A_LEVEL = 30;
/** The plans and the ready-made sheets print puzzles from the first half of a level, so a class may know those. */
const LAST_ON_WORKSHEETS = PUZZLES_IN_A_LEVEL / 2;

/** In the order that they are given out. */
export function questionsIn(pool: Pool): string[] {
  if ('mistake' in pool) return cureIds(pool.mistake, 'traps');
  if ('twins' in pool) return twinIds(pool.twins);
  return Array.from({ length: PUZZLES_IN_A_LEVEL }, (_, step) =>
    idFor(pool.theme, pool.level, ((LAST_ON_WORKSHEETS + step) % PUZZLES_IN_A_LEVEL) + 1),
  );
}
