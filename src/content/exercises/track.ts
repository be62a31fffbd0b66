import type { StepSource } from '../authoring';

const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
const AVALANCHE = { sowing: 'relay', capture: 'none' } as const;

/** The "Beat your friends" lessons that follow `strategy`. */
// prettier-ignore
export const trackSources = {
  openings: [
    { id: 'free-stone', position: START, show: { pit: 3 } },
    { id: 'open-the-corner', position: '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a', show: { pit: 6 } },
    { id: 'best-first-turn', position: START, goal: { kind: 'perfect' } },
    { id: 'reply-to-a1', position: '0.5.5.5.5.4.0-4.4.4.4.4.4.0-b', goal: { kind: 'perfect' } },
    { id: 'reply-to-a4', position: '4.4.4.0.5.5.1-5.4.4.4.4.4.0-b', goal: { kind: 'perfect' } },
    { id: 'reply-to-a5', position: '4.4.4.4.0.5.1-5.5.4.4.4.4.0-b', goal: { kind: 'perfect' } },
    { id: 'reply-to-a6', position: '4.4.4.4.4.0.1-5.5.5.4.4.4.0-b', goal: { kind: 'perfect' } },
    { id: 'reply-to-the-best', position: '4.4.0.5.5.0.2-5.5.5.5.4.4.0-b', goal: { kind: 'perfect' } },
    { id: 'explorer', position: START, show: {} },
  ],
  hoarding: [
    { id: 'keep-it-home', position: '1.10.0.0.0.2.14-0.0.0.0.0.1.20-a', show: { pit: 1 } },
    { id: 'the-payoff', position: '0.11.0.0.0.2.14-0.0.0.0.0.1.20-b', show: { pit: 6 } },
    { id: 'small-pit-first', position: '1.0.0.0.3.4.17-0.0.0.0.0.1.22-a', goal: { kind: 'win', plan: 'hoard' } },
    { id: 'far-behind', position: '2.11.1.0.0.0.11-0.0.0.0.1.0.22-a', goal: { kind: 'win', plan: 'hoard' } },
    { id: 'resist-the-store', position: '1.0.0.1.5.0.17-0.0.1.0.0.1.22-a', goal: { kind: 'win', plan: 'hoard' } },
    { id: 'guard-the-hoard', position: '2.1.0.0.10.0.15-0.0.2.0.0.0.18-a', goal: { kind: 'win', plan: 'hoard' } },
    { id: 'long-hoard', position: '2.1.0.0.1.6.17-2.0.0.0.1.0.18-a', goal: { kind: 'win', plan: 'hoard' } },
  ],
  starving: [
    { id: 'spare-move', position: '1.1.0.2.5.0.16-0.0.0.0.1.1.21-a', show: { pit: 1 } },
    { id: 'one-step-at-a-time', position: '0.1.0.0.0.6.17-0.0.0.0.1.0.23-a', show: { pit: 2 } },
    { id: 'end-it-now', position: '1.0.0.1.0.3.19-1.0.0.0.0.0.23-a', goal: { kind: 'win', plan: 'starve' } },
    { id: 'which-spare-move', position: '2.0.0.1.0.2.18-0.0.1.0.0.2.22-a', goal: { kind: 'win', plan: 'starve' } },
    { id: 'spread-them-out', position: '5.0.2.0.0.3.18-0.0.0.2.1.0.17-a', goal: { kind: 'win', plan: 'starve' } },
    { id: 'keep-them-apart', position: '1.1.0.0.3.2.18-0.0.2.0.0.0.21-a', goal: { kind: 'win', plan: 'starve' } },
    { id: 'outlast-them', position: '3.0.3.0.0.2.17-0.2.0.0.0.0.21-a', goal: { kind: 'win', plan: 'starve' } },
  ],
  traps: [
    { id: 'from-behind', position: '0.1.1.2.1.8.12-0.0.0.1.0.8.14-a', show: { pit: 6 } },
    { id: 'come-around', position: '0.0.1.1.2.9.6-1.1.0.0.11.0.16-a', goal: { kind: 'capture' } },
    { id: 'full-lap-trap', position: '1.1.1.0.13.2.10-2.2.0.0.2.2.12-a', goal: { kind: 'capture' } },
    { id: 'see-it-coming', position: '2.1.2.1.11.0.12-0.0.0.0.0.9.10-a', goal: { kind: 'defend' } },
    { id: 'refuse-the-bait', position: '1.7.1.1.1.0.15-3.2.2.2.0.1.12-a', goal: { kind: 'perfect' } },
    { id: 'two-threats', position: '4.1.1.1.0.0.12-3.0.3.2.2.4.15-a', show: { pit: 4 } },
    { id: 'make-two-threats', position: '1.1.1.0.0.6.17-0.3.0.3.2.1.13-a', goal: { kind: 'twoThreats' } },
    { id: 'two-threats-around', position: '1.3.0.2.9.0.11-0.2.4.2.2.1.11-a', goal: { kind: 'twoThreats' } },
  ],
  avalanche: [
    { id: 'relay', position: '2.4.10.1.1.0.8-0.4.3.0.6.0.9-a', rules: AVALANCHE, show: { pit: 4 } },
    { id: 'follow-one-relay', position: '4.6.1.0.1.5.10-3.0.3.2.0.0.13-a', rules: AVALANCHE, goal: { kind: 'landing', pit: 5 } },
    { id: 'follow-two-relays', position: '1.2.5.2.4.0.13-5.2.0.2.1.0.11-a', rules: AVALANCHE, goal: { kind: 'landing', pit: 1 } },
    { id: 'relay-to-the-store', position: '0.7.0.1.1.11.7-3.0.2.8.1.0.7-a', rules: AVALANCHE, goal: { kind: 'extraTurn' } },
    { id: 'relay-chain', position: '1.4.5.0.0.3.11-2.0.1.2.0.2.17-a', rules: AVALANCHE, goal: { kind: 'chain' } },
    { id: 'long-relay-chain', position: '8.3.1.2.0.0.13-1.2.2.7.0.5.4-a', rules: AVALANCHE, goal: { kind: 'chain' } },
    { id: 'winning-opening', position: START, rules: AVALANCHE, show: { pit: 'bestTurn' } },
  ],
} satisfies Record<string, readonly StepSource[]>;
