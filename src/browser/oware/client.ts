import type { Pit } from '../../engine/core';
import type { choosePit } from '../../engine/oware/opponent';
import { createClient } from '../workers';

export const askForOwarePit = createClient<Parameters<typeof choosePit>, Pit>(
  () => new Worker(new URL('./oware.worker.ts', import.meta.url), { type: 'module' }),
);
