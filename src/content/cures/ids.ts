// A cure is a question made for one mistake. Its id is permanent: `f`, the mistake's number, and its own, as in `f0803`.
import type { Exercise } from '../../tutor';
import { MISTAKES } from '../../tutor/mistakes';
import type { Mistake } from '../../tutor/mistakes';
import type { Skill } from '../skills';

export interface Cure extends Exercise {
  readonly mistake: Mistake;
  /** The lesson's step that reteaches the rule, as an example to watch. */
  readonly example: Exercise;
}

interface Facts {
  /** Printed codes depend on this. */
  readonly skill: Skill;
  /** How many cures whoever holds the mistake gets wrong. */
  readonly traps: number;
  /** How many look alike and have the opposite answer, so that always saying the same fails too. */
  readonly foils: number;
}

const few = { traps: 3, foils: 0 };
const counted = { traps: 12, foils: 0 };
const yesOrNo = { traps: 12, foils: 8 };

export const CURES: Readonly<Record<Mistake, Facts>> = {
  filledStore: { skill: 'setup', ...few },
  wrongStore: { skill: 'setup', ...few },
  wrongFacing: { skill: 'setup', ...few },
  startedInSamePit: { skill: 'sow', ...counted },
  wentClockwise: { skill: 'sow', ...counted },
  oneStoneEach: { skill: 'sow', ...few },
  skippedOwnStore: { skill: 'sow', ...counted },
  fedTheirStore: { skill: 'sow', ...counted },
  skippedStartingPit: { skill: 'sow', ...counted },
  repeatsAnywhere: { skill: 'extra', ...yesOrNo },
  passedStore: { skill: 'extra', ...yesOrNo },
  missedExtraTurn: { skill: 'extra', ...yesOrNo },
  capturedOnTheirSide: { skill: 'capture', ...yesOrNo },
  nothingFacing: { skill: 'capture', ...yesOrNo },
  pitNotEmpty: { skill: 'capture', ...yesOrNo },
  repeatsAfterCapture: { skill: 'capture', ...yesOrNo },
  missedCapture: { skill: 'capture', ...yesOrNo },
  missedEnd: { skill: 'end', ...yesOrNo },
  forgotSweep: { skill: 'end', ...counted },
  gaveLeftoversAway: { skill: 'end', ...counted },
};

const FIRST_NUMBER = { traps: 1, foils: 51 };
export type Part = keyof typeof FIRST_NUMBER;

const twoDigits = (number: number): string => String(number).padStart(2, '0');

export const cureIds = (mistake: Mistake, part: Part): string[] =>
  Array.from(
    { length: CURES[mistake][part] },
    (_, place) => `f${twoDigits(MISTAKES.indexOf(mistake) + 1)}${twoDigits(FIRST_NUMBER[part] + place)}`,
  );

/** The mistake that an id would belong to. Only the cures themselves can say whether there is such a one. */
export const mistakeOf = (id: string): Mistake | undefined =>
  /^f\d{4}$/.test(id) ? MISTAKES[Number(id.slice(1, 3)) - 1] : undefined;
