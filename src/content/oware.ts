// The Oware lesson. Each id is a permanent anchor, and a key of its words in `i18n/<locale>/family.ts`.
import type { Pit } from '../engine/core';
import type { OwareGoal } from '../tutor/notes';

export interface OwareStepSource {
  readonly id: string;
  readonly position: string;
  /** With no goal, `pit` is sown for the reader to watch. */
  readonly goal?: OwareGoal;
  readonly pit?: Pit;
}

// prettier-ignore
export const OWARE_STEPS = [
  { id: 'another-game', position: '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a' },
  { id: 'oware-sowing', position: '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', pit: 5 },
  { id: 'oware-landing', position: '4.5.3.4.6.3.0-4.5.3.4.3.4.0-a', goal: 'landing', pit: 6 },
  { id: 'twos-and-threes', position: '3.4.2.5.3.1.6-4.2.5.3.0.4.6-a', pit: 5 },
  { id: 'oware-capture', position: '2.5.0.1.4.6.4-4.5.1.6.3.3.4-a', goal: 'capture' },
  { id: 'oware-chain', position: '1.3.0.3.6.4.7-1.2.1.2.4.5.9-a', goal: 'biggest' },
  { id: 'oware-lap', position: '2.13.1.3.0.2.7-3.0.4.1.3.2.7-a', goal: 'landing', pit: 2 },
  { id: 'feeding', position: '1.0.3.0.2.0.21-0.0.0.0.0.0.21-a', goal: 'feed' },
  { id: 'grand-slam', position: '1.0.0.0.0.2.21-1.2.0.0.0.0.21-a', pit: 6 },
  { id: 'oware-end', position: '2.0.1.0.3.1.22-3.2.0.1.0.0.13-a', goal: 'win' },
] as const satisfies readonly OwareStepSource[];

export const OWARE_GRADED = OWARE_STEPS.flatMap((step) => ('goal' in step ? step.id : []));
