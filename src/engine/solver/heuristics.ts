// Rules of thumb. They change how fast a proof comes and how good an estimate is, never an exact value.
import { FACING, STORE, THEIRS, landingOf, pits, rowTotal } from './boards';
import type { SearchRules } from './boards';

const LAP = 13;
/** The number of set bits in each six-bit mask. */
const BITS = Uint8Array.from({ length: 64 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);
/** By pit and count: the bit of the pit in its own row where a short move ends. */
const REACHES = Uint8Array.from({ length: 6 * 256 }, (_, entry) => {
  const [pit, count] = [entry >> 8, entry & 255];
  return count > 0 && pit + count < STORE ? 1 << (pit + count) : 0;
});
const promises = new Int32Array(6);

/** 1 or 0. A sign bit stands in for each comparison, because these branches cannot be predicted. */
const same = (one: number, other: number): number => ((one ^ other) - 1) >>> 31;

/**
 * The mover's pits in the order to try them: three bits each, lowest first, counted from 1 so that 0 ends the list.
 * `greed` runs from -8, when one more stone will do, to 8, when the mover needs them all.
 * The weights were tuned to search the fewest boards, over positions from seeded random games.
 */
export function orderPits(at: number, remembered: number, greed: number, searchRules: SearchRules): number {
  // Each mask has a bit for each pit of a row.
  let oneShort = 0;
  let exact = 0;
  let reached = 0;
  let theirEmpty = 0;
  let theirExact = 0;
  let theirReached = 0;
  let theirStones = 0;
  for (let pit = 0; pit < 6; pit++) {
    const mine = pits[at + pit];
    const theirs = pits[at + THEIRS + pit];
    oneShort |= same(mine, 5 - pit) << pit;
    exact |= same(mine, 6 - pit) << pit;
    reached |= REACHES[pit * 256 + mine];
    theirEmpty |= same(theirs, 0) << pit;
    theirExact |= same(theirs, 6 - pit) << pit;
    theirReached |= REACHES[pit * 256 + theirs];
    theirStones += theirs;
  }

  let order = 0;
  for (let pit = 0; pit < 6; pit++) {
    const count = pits[at + pit];
    promises[pit] = 0;
    if (count === 0) continue;
    const last = landingOf(pit, count);
    let promise = 20_000 + 4 * pit;
    if (pit === remembered) promise += 90_000;
    else if (last === STORE && searchRules.extraTurns) promise += 150;
    else {
      const passed = count < 6 ? (1 << count) - 1 : 63;
      if (pit + count < STORE) {
        // A short move keeps its stones, and may set up extra turns.
        promise += 4 * count + 16 * BITS[(oneShort >> (pit + 1)) & passed];
      } else {
        // A long one banks a stone and spoils their extra turns, but feeds a row that may be running out.
        const fed = Math.min(6, pit + count - STORE);
        const cost = (18 + 2 * greed) * fed + 18 * BITS[theirEmpty & ((1 << fed) - 1)] + (theirStones <= 3 ? 32 : 0);
        promise += 96 + 24 * BITS[theirExact & ((1 << fed) - 1)] - cost * searchRules.leftover;
      }
      promise -= 16 * BITS[(exact >> (pit + 1)) & passed];
      // Emptying a pit threatens what it faces, and saves a pile that they could capture.
      promise += 9 * pits[at + FACING - pit] * ((reached >> pit) & 1);
      promise -= 4 * count * ((theirEmpty >> (5 - pit)) & 1);
      promise += (10 * count - 24) * (((theirEmpty & theirReached) >> (5 - pit)) & 1);
      if (
        last < searchRules.capturesBelow &&
        last !== STORE &&
        count <= LAP &&
        (pits[at + last] === 0 || count === LAP)
      ) {
        const isFed = last < STORE ? last <= pit : FACING - last > pit;
        const facing = pits[at + FACING - last] + (isFed ? 1 : 0);
        promise += facing >= searchRules.facingNeeded ? 32 + (58 - 3 * greed) * facing : 6;
      }
    }
    promises[pit] = promise;
    let better = 0;
    for (let other = 0; other < pit; other++) better += (promise - promises[other]) >>> 31;
    const shift = 3 * better;
    order = (order & ((1 << shift) - 1)) | ((pit + 1) << shift) | ((order >> shift) << (shift + 3));
  }
  return order;
}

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
