import type { StepSource } from '../authoring';
import { CAPTURE_PUZZLE, HOW_TO_CAPTURE } from '../positions';
import { trackSources } from './track';

const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';

/** Each lesson's steps, in order. An id is permanent: it is in links and in saved progress. */
// prettier-ignore
export const lessonSources = {
  setup: [
    { id: 'pits', position: START, show: {} },
    { id: 'starting-board', position: START, goal: { kind: 'fill' } },
    { id: 'find-your-store', position: START, goal: { kind: 'ownStore' } },
    { id: 'find-facing-pit', position: START, goal: { kind: 'facingPit', pit: 2 } },
  ],
  'one-turn': [
    { id: 'sowing', position: START, show: { pit: 2 } },
    { id: 'sow-by-hand', position: START, goal: { kind: 'sow', pit: 1 } },
    { id: 'predict-last-stone', position: '5.3.1.6.2.4.3-4.2.5.3.6.1.3-a', goal: { kind: 'landing', pit: 2 } },
    { id: 'your-store', position: START, show: { pit: 6 } },
    { id: 'past-your-store', position: START, goal: { kind: 'sow', pit: 5 } },
    { id: 'predict-round-the-corner', position: '3.1.4.6.2.5.4-2.5.3.1.4.4.4-a', goal: { kind: 'landing', pit: 4 } },
    { id: 'their-store', position: '3.2.4.1.2.10.5-2.3.1.4.2.3.6-a', show: { pit: 6 } },
    { id: 'skip-their-store', position: '2.3.1.4.2.9.6-1.3.2.4.1.3.7-a', goal: { kind: 'sow', pit: 6 } },
    { id: 'landing-on-stones', position: '4.2.3.6.1.3.5-3.4.2.5.1.4.5-a', goal: { kind: 'nextTurn', pit: 2 } },
  ],
  'first-race': [
    { id: 'first-race', position: START, rules: { capture: 'none', extra: 'none', leftovers: 'uncounted' }, isGame: true, raceTo: 6 },
  ],
  'extra-turn': [
    { id: 'go-again', position: '5.4.2.3.6.4.2-4.3.5.2.4.2.2-a', show: { pit: 4 } },
    { id: 'opening-move', position: START, goal: { kind: 'extraTurn' } },
    { id: 'passing-the-store', position: '2.6.1.5.4.3.3-4.3.5.2.4.3.3-a', goal: { kind: 'nextTurn', pit: 5 } },
    { id: 'exact-count', position: '3.5.6.1.4.3.4-2.4.3.5.1.3.4-a', goal: { kind: 'extraTurn' } },
    { id: 'chain-three', position: '3.2.6.5.2.1.5-4.3.2.5.3.2.5-a', goal: { kind: 'chain' } },
  ],
  'second-race': [
    { id: 'second-race', position: START, rules: { capture: 'none', leftovers: 'uncounted' }, isGame: true, raceTo: 8 },
  ],
  capture: [
    { id: 'how-to-capture', position: HOW_TO_CAPTURE, show: { pit: 2 } },
    { id: 'capture-puzzle', position: CAPTURE_PUZZLE, goal: { kind: 'capture' } },
    { id: 'nothing-facing', position: '3.2.4.0.5.3.7-4.3.0.5.2.3.7-a', goal: { kind: 'outcome', pit: 2 } },
    { id: 'their-side', position: '2.4.1.3.6.3.6-3.0.4.2.5.3.6-a', goal: { kind: 'outcome', pit: 6 } },
    { id: 'after-a-capture', position: '4.3.1.5.0.2.7-3.6.2.4.1.3.7-a', goal: { kind: 'nextTurn', pit: 2 } },
    { id: 'round-the-board', position: '3.0.2.4.1.9.6-2.3.1.4.5.2.6-a', goal: { kind: 'capture' }, isBonus: true },
    { id: 'thirteen-stones', position: '1.2.13.1.2.3.6-2.1.3.4.2.1.7-a', goal: { kind: 'landing', pit: 3 }, isBonus: true },
  ],
  endgame: [
    { id: 'sweep', position: '0.0.0.0.0.2.24-1.0.2.0.3.0.16-a', show: { pit: 6 } },
    { id: 'last-move', position: '0.0.0.0.0.1.25-0.2.0.1.0.2.17-a', goal: { kind: 'nextTurn', pit: 6 } },
    { id: 'final-score', position: '1.0.0.3.0.0.18-0.0.0.0.4.0.22-a', goal: { kind: 'score', pit: 1 } },
    { id: 'out-first', position: '0.0.0.0.0.2.22-3.0.0.2.0.0.19-a', goal: { kind: 'winner', pit: 6 } },
    { id: 'level-stores', position: '0.0.0.0.0.1.23-0.2.0.0.2.0.20-a', goal: { kind: 'score', pit: 6 }, isBonus: true },
    { id: 'more-than-half', position: '2.1.0.1.0.2.21-1.0.2.3.0.1.14-a', goal: { kind: 'settle' }, isBonus: true },
  ],
  'first-game': [
    { id: 'first-game', position: '3.3.3.3.3.3.0-3.3.3.3.3.3.0-a', rules: { stones: 3 }, isGame: true },
  ],
  variants: [
    { id: 'empty-captures', position: '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a', show: { pit: 1, compare: 'capture', settings: ['facing', 'empty'] } },
    { id: 'empty-capture', position: '4.1.2.5.0.3.8-4.0.3.5.2.3.8-a', rules: { capture: 'empty' }, goal: { kind: 'capture' } },
    { id: 'either-side', position: '2.4.1.3.6.3.6-3.0.4.2.5.3.6-a', show: { pit: 6, compare: 'capture', settings: ['facing', 'either-side'] } },
    { id: 'no-extra-turns', position: START, show: { pit: 3, compare: 'extra' } },
    { id: 'leftovers', position: '0.0.0.0.0.2.22-3.0.0.2.0.0.19-a', show: { pit: 6, compare: 'leftovers' } },
    { id: 'leftovers-to-emptier', position: '0.0.0.0.0.1.20-2.0.3.0.1.0.21-a', rules: { leftovers: 'emptier' }, goal: { kind: 'winner', pit: 6 } },
    { id: 'endings', position: '0.0.0.0.0.2.21-0.1.0.0.0.4.20-a', show: { pit: 6, compare: 'end' } },
    { id: 'play-on', position: '0.0.0.0.0.3.20-1.0.2.0.3.0.19-a', rules: { end: 'no-move' }, goal: { kind: 'nextTurn', pit: 6 } },
    { id: 'six-stones', position: '6.6.6.6.6.6.0-6.6.6.6.6.6.0-a', rules: { stones: 6 }, goal: { kind: 'extraTurn' } },
    { id: 'avalanche', position: '3.2.1.2.4.0.8-3.4.2.5.2.3.9-a', rules: { sowing: 'relay', capture: 'none' }, show: { pit: 2 } },
    { id: 'avalanche-move', position: '2.1.2.4.0.3.9-3.4.2.5.1.3.9-a', rules: { sowing: 'relay', capture: 'none' }, goal: { kind: 'landing', pit: 1 } },
    { id: 'pie-choice', position: START, rules: { pie: true }, goal: { kind: 'pie', opening: [3, 6] } },
  ],
  strategy: [
    { id: 'predict', position: '6.2.4.5.3.4.3-4.3.2.5.1.3.3-a', show: { pit: 3 } },
    { id: 'spot-the-extra-turn', position: '4.5.2.6.1.3.4-3.2.5.1.4.3.5-a', goal: { kind: 'extraTurn' } },
    { id: 'count-ahead', position: '2.1.4.0.11.2.7-1.4.3.2.0.3.8-a', goal: { kind: 'landing', pit: 5 } },
    { id: 'store-outward', position: '6.3.0.3.2.5.7-0.4.3.2.3.2.8-a', goal: { kind: 'chain' } },
    { id: 'guard', position: '3.2.7.1.2.4.8-4.2.3.0.1.3.8-b', show: { pit: 2 } },
    { id: 'move-the-pile', position: '0.6.1.4.1.3.11-6.1.2.2.0.3.8-a', goal: { kind: 'defend' } },
    { id: 'spoil-their-count', position: '1.0.3.0.7.3.13-1.0.1.1.1.4.13-a', goal: { kind: 'defend', taught: 6 } },
    { id: 'break-the-habit', position: '0.0.4.1.0.0.17-0.7.1.0.1.0.17-a', goal: { kind: 'settle' } },
  ],
  ...trackSources,
} satisfies Record<string, readonly StepSource[]>;
