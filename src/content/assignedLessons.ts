import type { Skill } from './skills';

/** The exercises of a lesson that an assignment records, and their skills. Printed codes depend on these: never change one. */
// prettier-ignore
export const assignedLessons: Readonly<Record<string, Readonly<Record<string, Skill>>>> = {
  'setup': { 'starting-board': 'setup', 'find-your-store': 'setup', 'find-facing-pit': 'setup' },
  'one-turn': { 'sow-by-hand': 'sow', 'predict-last-stone': 'sow', 'past-your-store': 'sow', 'predict-round-the-corner': 'sow', 'skip-their-store': 'sow', 'landing-on-stones': 'sow' },
  'extra-turn': { 'opening-move': 'extra', 'passing-the-store': 'extra', 'exact-count': 'extra', 'chain-three': 'extra' },
  'capture': { 'capture-puzzle': 'capture', 'nothing-facing': 'capture', 'their-side': 'capture', 'after-a-capture': 'capture', 'round-the-board': 'capture', 'thirteen-stones': 'sow' },
  'endgame': { 'last-move': 'end', 'final-score': 'end', 'out-first': 'end', 'level-stores': 'end', 'more-than-half': 'end' },
  'variants': { 'empty-capture': 'variants', 'leftovers-to-emptier': 'variants', 'play-on': 'variants', 'six-stones': 'extra', 'avalanche-move': 'relay', 'pie-choice': 'variants' },
  'strategy': { 'spot-the-extra-turn': 'extra', 'count-ahead': 'sow', 'store-outward': 'extra', 'move-the-pile': 'defend', 'spoil-their-count': 'defend', 'break-the-habit': 'ahead' },
  'openings': { 'best-first-turn': 'ahead', 'reply-to-a1': 'ahead', 'reply-to-a4': 'ahead', 'reply-to-a5': 'ahead', 'reply-to-a6': 'ahead', 'reply-to-the-best': 'ahead' },
  'hoarding': { 'small-pit-first': 'plan', 'far-behind': 'plan', 'resist-the-store': 'plan', 'guard-the-hoard': 'plan', 'long-hoard': 'plan' },
  'starving': { 'end-it-now': 'plan', 'which-spare-move': 'plan', 'spread-them-out': 'plan', 'keep-them-apart': 'plan', 'outlast-them': 'plan' },
  'traps': { 'come-around': 'capture', 'full-lap-trap': 'capture', 'see-it-coming': 'defend', 'refuse-the-bait': 'ahead', 'make-two-threats': 'ahead', 'two-threats-around': 'ahead' },
  'avalanche': { 'follow-one-relay': 'relay', 'follow-two-relays': 'relay', 'relay-to-the-store': 'relay', 'relay-chain': 'relay', 'long-relay-chain': 'relay' },
};
