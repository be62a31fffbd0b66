import { oneOf } from '../../browser/shapes';
import { savedRecord } from '../../storage/savedRecord';

export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];

export const playbackSpeed = savedRecord<{ speed: Speed }>({
  name: 'speed',
  owner: 'device',
  isReleased: true,
  fields: { speed: oneOf(SPEEDS) },
  empty: { speed: 'normal' },
});
