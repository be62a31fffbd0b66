import { CELLS, otherSide, ownerOf, storeOf } from '../engine/core';
import type { Cell, Move } from '../engine/core';

/** Two of these end one short, and two end one too far. Of each pair, the one that needs a lap goes first. */
const MISCONCEPTIONS = [
  'fedTheirStore',
  'skippedStartingPit',
  'skippedOwnStore',
  'startedInSamePit',
  'wentClockwise',
] as const;
export type Misconception = (typeof MISCONCEPTIONS)[number];

/** Where each stone falls for someone who believes this. A belief that is not about sowing leaves it right. */
export function believedRoute(from: Cell, stones: number, belief?: string): Cell[] {
  const skipped = [
    belief !== 'fedTheirStore' && storeOf(otherSide(ownerOf(from))),
    belief === 'skippedOwnStore' && storeOf(ownerOf(from)),
    belief === 'skippedStartingPit' && from,
  ];
  const step = belief === 'wentClockwise' ? CELLS.length - 1 : 1;
  const route = belief === 'startedInSamePit' ? [from] : [];
  for (let cell = from; route.length < stones;) {
    cell = (cell + step) % CELLS.length;
    if (!skipped.includes(cell)) route.push(...(belief === 'oneStoneEach' ? [cell, cell] : [cell]));
  }
  return route.slice(0, stones);
}

/** The mistaken way of sowing that would end in `guess`, if one does. */
export function diagnose({ summary: { from, sown, last, relays } }: Move, guess: Cell): Misconception | undefined {
  if (relays > 0 || guess === last) return undefined;
  return MISCONCEPTIONS.find((belief) => believedRoute(from, sown, belief).at(-1) === guess);
}
