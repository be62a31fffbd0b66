import * as v from 'valibot';
import type { Format } from '../format';
import { byId, joinBy, listOf, union } from './lists';

/** A setting that has been chosen here stays. */
const setting = { owner: 'device', merge: () => ({}) } as const;
const off = v.optional(v.boolean(), false);

export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];

export const speed: Format<{ readonly speed: Speed }> = {
  ...setting,
  name: 'speed',
  isInFirstRelease: true,
  schema: v.looseObject({ speed: v.optional(v.picklist(SPEEDS), 'normal') }),
};

/** The rules that the referee and a new game start with, as link parameters. */
export const rules: Format<{ readonly rules: string }> = {
  ...setting,
  name: 'rules',
  isInFirstRelease: true,
  schema: v.looseObject({ rules: v.optional(v.string(), '') }),
};

interface Audio {
  readonly hasSound: boolean;
  readonly hasVoice: boolean;
  /** The voice comes back with the sound. */
  readonly wantsVoice?: boolean;
}

export const audio: Format<Audio> = {
  ...setting,
  name: 'audio',
  schema: v.looseObject({ hasSound: off, hasVoice: off, wantsVoice: v.optional(v.boolean()) }),
};

/** `player.js` reads its field before the first paint. */
export const view: Format<{ readonly view: 'page' | 'steps' }> = {
  ...setting,
  name: 'view',
  schema: v.looseObject({ view: v.optional(v.picklist(['page', 'steps']), 'steps') }),
};

export const mirror: Format<{ readonly isMirrored: boolean }> = {
  ...setting,
  name: 'mirror',
  schema: v.looseObject({ isMirrored: off }),
};

export const upright: Format<{ readonly isUpright: boolean }> = {
  ...setting,
  name: 'upright',
  schema: v.looseObject({ isUpright: off }),
};

/** Whether the language that the browser prefers has been offered, or found. */
export const language: Format<{ readonly isOffered: boolean }> = {
  ...setting,
  name: 'language',
  schema: v.looseObject({ isOffered: off }),
};

/** The last change to the classes that a backup from here holds. No clock is compared with it. */
export const backedUp: Format<{ readonly at: number }> = {
  ...setting,
  name: 'backed-up',
  schema: v.looseObject({ at: v.optional(v.number(), 0) }),
};

export interface Learner {
  readonly id: string;
  readonly picture: string;
  /** May be empty. */
  readonly name: string;
}

export const learnerFields = {
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  picture: v.optional(v.string(), ''),
  name: v.optional(v.string(), ''),
};

/** Who shares this device. Someone alone has no roster. */
export const roster: Format<{ readonly learners: readonly Learner[] }> = {
  name: 'learners',
  owner: 'device',
  schema: v.looseObject({ learners: listOf(v.object(learnerFields)) }),
  merge: (here, brought) => ({ learners: joinBy(here.learners, brought.learners, byId, (first) => first) }),
};

/** The ids that a learner has on other devices, as the reader said when restoring their backups. */
export const aliases: Format<{ readonly ids: readonly string[] }> = {
  name: 'aliases',
  owner: 'learner',
  schema: v.looseObject({ ids: listOf(v.string()) }),
  merge: (here, brought) => ({ ids: union(here.ids, brought.ids) }),
};
