// Rules of thumb. They change how fast a proof comes and how good an estimate is, never an exact value.
import { FACING, STORE, THEIRS, landingOf, pits, rowTotal } from './boards';
import type { SearchRules } from './boards';

const LAP = 13;
/** The number of set bits in each six-bit mask. */
const BITS = Uint8Array.from({ length: 64 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);
const promises = new Int32Array(6);

/**
 * The mover's pits in the order to try them: three bits each, lowest first, counted from 1 so that 0 ends the list.
 * `greed` runs from -8, when one more stone will do, to 8, when the mover needs them all.
 * The weights, in eighths, were tuned to search the fewest boards.
 */
export function orderPits(at: number, remembered: number, greed: number, searchRules: SearchRules): number {
  let oneShort = 0;
  let theirEmpty = 0;
  let theirStones = 0;
  // A sign bit stands in for each comparison here and below, because these branches cannot be predicted.
  for (let pit = 0; pit < 6; pit++) {
    const theirs = pits[at + THEIRS + pit];
    oneShort |= (((pits[at + pit] ^ (5 - pit)) - 1) >>> 31) << pit;
    theirEmpty |= ((theirs - 1) >>> 31) << pit;
    theirStones += theirs;
  }

  let order = 0;
  for (let pit = 0; pit < 6; pit++) {
    const count = pits[at + pit];
    promises[pit] = 0;
    if (count === 0) continue;
    const last = landingOf(pit, count);
    let promise = 2000 + 8 * pit;
    if (pit === remembered) promise += 9000;
    else if (last === STORE && searchRules.extraTurns) promise += 240;
    else {
      if (pit + count < STORE) {
        // A short move keeps its stones, and may set up extra turns.
        promise += 8 * count + 16 * BITS[(oneShort >> (pit + 1)) & ((1 << count) - 1)];
      } else {
        // A long one banks a stone but feeds the other row, which matters most when that row is running out.
        const fed = Math.min(6, pit + count - STORE);
        const cost = (24 + 3 * greed) * fed + 12 * BITS[theirEmpty & ((1 << fed) - 1)] + (theirStones <= 3 ? 32 : 0);
        promise += 80 - cost * searchRules.leftover;
      }
      // Emptying a pit that faces nothing threatens nothing.
      promise -= 4 * count * ((theirEmpty >> (5 - pit)) & 1);
      if (
        last < searchRules.capturesBelow &&
        last !== STORE &&
        count <= LAP &&
        (pits[at + last] === 0 || count === LAP)
      ) {
        const isFed = last < STORE ? last <= pit : FACING - last > pit;
        const facing = pits[at + FACING - last] + (isFed ? 1 : 0);
        promise += facing >= searchRules.facingNeeded ? 32 + (48 - 3 * greed) * facing : 16;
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

/** A guess at a board's value: part of each row stays with its owner, and so does a choice of moves. */
export function estimate(at: number, left: number, searchRules: SearchRules): number {
  const stones = (2 * rowTotal(at) - left) * searchRules.leftover;
  let choices = 0;
  for (let pit = at; pit < at + 6; pit++) choices += Math.min(1, pits[pit]) - Math.min(1, pits[pit + THEIRS]);
  const turn = searchRules.relay ? left >> 2 : 1;
  return Math.max(-left, Math.min(left, ((stones + choices + 2) >> 2) + turn));
}
