import type { Switch } from '../engine/core';
import type { QuestionId } from './questions';

interface CoreRule {
  readonly lesson: string;
  /** The commonest dispute about it. The others follow that one on the questions page. */
  readonly question: QuestionId;
  /** The switches that change it. */
  readonly switches: readonly Switch[];
}

/** The whole game, in order. Each key is a permanent anchor of `/how-to-play/`. */
export const coreRules = {
  setup: { lesson: 'setup', question: 'setup', switches: ['stones', 'pie'] },
  sow: { lesson: 'one-turn', question: 'keep-sowing', switches: ['sowing'] },
  'extra-turn': { lesson: 'extra-turn', question: 'extra-turn-limit', switches: ['extra'] },
  capture: { lesson: 'capture', question: 'empty-capture', switches: ['capture'] },
  end: { lesson: 'endgame', question: 'leftovers', switches: ['end', 'leftovers'] },
  win: { lesson: 'endgame', question: 'stop-at-half', switches: [] },
} as const satisfies Record<string, CoreRule>;

export type CoreRuleId = keyof typeof coreRules;
export const CORE_RULES = Object.keys(coreRules) as CoreRuleId[];
