import { SWITCHES, differingSwitches, presets } from '../engine/core';
import type { Rules, Switch } from '../engine/core';
import type { QuestionId } from './questions';

/** How one household plays. */
export interface HouseRules {
  readonly rules: Rules;
  readonly isMirrored: boolean;
}

export type Setting = Switch | 'mirror';

interface Section {
  readonly lesson?: string;
  readonly questions?: readonly QuestionId[];
}

const outline = {
  summary: {},
  setup: { lesson: 'setup', questions: ['setup', 'whose-side', 'is-it-kalah'] },
  sow: { lesson: 'one-turn', questions: ['direction', 'their-stones', 'thirteen-stones'] },
  landing: { lesson: 'capture', questions: ['keep-sowing', 'empty-capture', 'capture-their-side'] },
  'extra-turn': { lesson: 'extra-turn', questions: ['extra-turn-limit'] },
  capture: { lesson: 'capture', questions: ['capturing-stone', 'must-capture', 'move-after-capture', 'store-is-safe'] },
  end: { lesson: 'endgame', questions: ['game-over', 'leftovers', 'stop-at-half'] },
  agree: { lesson: 'variants' },
  'first-game': { lesson: 'first-game', questions: ['counting-and-undo', 'first-player'] },
  'young-child': { lesson: 'first-race' },
  'no-board': {},
  'at-the-table': {},
} as const;

export type SectionId = keyof typeof outline;

/** The guide, in order. Each key is a permanent anchor of `/how-to-play/`. */
export const sections: Readonly<Record<SectionId, Section>> = outline;
export const SECTIONS = Object.keys(sections) as SectionId[];

/** The rules of the card, in order. */
export const CORE_RULES = ['setup', 'sow', 'extra-turn', 'capture', 'end', 'win'] as const;
export type CoreRuleId = (typeof CORE_RULES)[number];

/** Each `<Rule>` of the guide's prose, and the settings that make it untrue. */
export const ruleSettings = {
  summary: [...SWITCHES, 'mirror'],
  setup: ['stones', 'pie', 'mirror'],
  sow: ['sowing', 'mirror'],
  landing: ['sowing', 'extra', 'capture'],
  'extra-turn': ['extra'],
  capture: ['capture'],
  end: ['end', 'leftovers'],
  win: ['stones'],
  'first-game': ['extra', 'capture'],
} as const satisfies Record<string, readonly Setting[]>;

export type RuleId = keyof typeof ruleSettings;

/** The settings of a rule that this house has changed. */
export function changesTo(id: RuleId, { rules, isMirrored }: HouseRules): Setting[] {
  const changed: Setting[] = [
    ...differingSwitches(rules, presets.standard),
    ...(isMirrored ? ['mirror' as const] : []),
  ];
  return ruleSettings[id].filter((setting) => changed.includes(setting));
}
