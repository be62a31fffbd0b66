// The package's `last-stone/oware`. Each call is checked here, once.
import { pit, position } from '../arguments';
import { checked, listOf, optional } from '../checks';
import * as oware from './move';

export type { OwareEnding, OwareEvent, OwareMove } from './move';

export const legalPits = checked(oware.legalPits, { position });
export const play = checked(oware.play, { position, pit, earlier: optional(listOf(position)) });
export const replay = checked(oware.replay, { start: position, pits: listOf(pit) });
