// A twin asks a lesson's exercise again on another board, where no theme or cure does.
// Its id is permanent: `q`, its kind's number, and its own, as in `q0403`.
import type { Exercise } from '../../tutor';
import type { Skill } from '../skills';

export interface Twin extends Exercise {
  readonly skill: Skill;
}

/** Each kind is named after its exercise. Ids and printed codes depend on this list, so it only grows at its end. */
export const TWINS = {
  'landing-on-stones': 'sow',
  'opening-move': 'extra',
  'more-than-half': 'end',
  'empty-capture': 'variants',
  'leftovers-to-emptier': 'variants',
  'play-on': 'variants',
  'six-stones': 'extra',
  'avalanche-move': 'relay',
  'pie-choice': 'variants',
  'break-the-habit': 'ahead',
  'best-first-turn': 'ahead',
  'refuse-the-bait': 'ahead',
  'make-two-threats': 'ahead',
} as const satisfies Record<string, Skill>;

export type TwinKind = keyof typeof TWINS;
export const TWIN_KINDS = Object.keys(TWINS) as TwinKind[];

/** The kind that an id would belong to. Only the twins themselves can say whether there is such a one. */
export const twinKindOf = (id: string): TwinKind | undefined =>
  /^q\d{4}$/.test(id) ? TWIN_KINDS[Number(id.slice(1, 3)) - 1] : undefined;

/** The pie rule has only nine first turns to ask about, besides the lesson's. */
const TWINS_OF_A_KIND = 9;

export const twinIds = (kind: TwinKind): string[] =>
  Array.from(
    { length: TWINS_OF_A_KIND },
    (_, place) => `q${String(100 * (TWIN_KINDS.indexOf(kind) + 1) + place + 1).padStart(4, '0')}`,
  );
