import * as v from 'valibot';
import type { Format } from '../format';

export const BANDS = ['k-2', '3-5'] as const;
export type Band = (typeof BANDS)[number];

/** With about six tablets, or with none. */
export const ROOMS = ['stations', 'paper'] as const;
export type Equipment = (typeof ROOMS)[number];

/** Games won by whoever went first, by whoever went second, and tied. */
export type Tally = readonly [number, number, number];

const games = v.pipe(v.number(), v.integer(), v.minValue(0));
export const tallySchema = v.tuple([games, games, games]);

/** How a teacher runs the unit on this device. */
export const unit: Format<{ readonly grades: Band; readonly room: Equipment; readonly tally: Tally }> = {
  name: 'unit',
  owner: 'device',
  schema: v.looseObject({
    grades: v.optional(v.picklist(BANDS), 'k-2'),
    room: v.optional(v.picklist(ROOMS), 'stations'),
    tally: v.optional(tallySchema, [0, 0, 0]),
  }),
  merge: () => ({}),
};
