import { STORE, THEIRS, pits, rowTotal } from './boards';
import type { SearchRules } from './boards';

/** 1 or 0. A sign bit stands in for the comparison, because this branch cannot be predicted. */
const same = (one: number, other: number): number => ((one ^ other) - 1) >>> 31;

/** A guess at a board's value, from each side's choice of moves, its time in hand, and the mover's extra turns. */
export function estimate(at: number, left: number, searchRules: SearchRules): number {
  const { leftover, relay, extraTurns } = searchRules;
  // In 32nds of a stone. Where leftovers go to the other side, stones are a burden.
  let worth = leftover < 0 ? 8 * (left - 2 * rowTotal(at)) : 0;
  for (let pit = 0; pit < 6; pit++) {
    const mine = pits[at + pit];
    const theirs = pits[at + THEIRS + pit];
    worth += 20 * (same(theirs, 0) - same(mine, 0)) + (mine - theirs) * (10 - 4 * pit) * leftover;
    if (extraTurns) worth += 32 * same(mine, STORE - pit);
  }
  const turn = relay ? left >> 2 : 1;
  return Math.max(-left, Math.min(left, (worth >> 5) + turn));
}
