import { object, picklist } from 'valibot';
import { savedRecord } from './record';

export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];

export const playbackSpeed = savedRecord<{ speed: Speed }>('speed', object({ speed: picklist(SPEEDS) }), {
  speed: 'normal',
});
