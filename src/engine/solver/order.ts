// Which move to try first. It changes how fast a proof comes, never an exact value.
import { FACING, STORE, THEIRS, landingOf, pits, rowTotal } from './boards';
import type { SearchRules } from './boards';
import { NO_PIT } from './table';
import weights from './weights.json' with { type: 'json' };

const LAP = 13;

/** A row's traits are four masks in one word, each with a bit for each pit. An empty pit's bit is in the lowest. */
const REACHED = 6;
const EXACT = 12;
const ONE_SHORT = 18;

/** By pit and count: what that pit adds to its row's traits. */
const TRAITS = Int32Array.from({ length: 6 << 8 }, (_, entry) => {
  const [pit, count] = [entry >> 8, entry & 255];
  const last = pit + count;
  if (count === 0) return 1 << pit;
  if (last >= STORE) return last === STORE ? 1 << (EXACT + pit) : 0;
  return (1 << (REACHED + last)) | (last === STORE - 1 ? 1 << (ONE_SHORT + pit) : 0);
});

/** The number of set bits in each six-bit mask. */
const BITS = Uint8Array.from({ length: 64 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);
const promises = new Int32Array(6);

/** The extra turn nearest the store, which spoils no other. */
export function extraTurnPit(at: number): number {
  for (let pit = 5; pit >= 0; pit--) if (pit + pits[at + pit] === STORE) return pit;
  return NO_PIT;
}

/**
 * The mover's pits but `tried`, in the order to try them: three bits each, lowest first, counted from 1 so that 0 ends
 * the list. `remembered` was best in an earlier pass.
 * `greed` runs from -8, when one more stone will do, to 8, when the mover needs them all.
 */
export function orderPits(
  at: number,
  tried: number,
  remembered: number,
  greed: number,
  searchRules: SearchRules,
): number {
  let mine = 0;
  let theirs = 0;
  for (let pit = 0; pit < 6; pit++) {
    mine |= TRAITS[(pit << 8) + pits[at + pit]];
    theirs |= TRAITS[(pit << 8) + pits[at + THEIRS + pit]];
  }
  const theirStones = rowTotal(at + THEIRS);
  const starving = theirStones < 6 ? 6 - theirStones : 0;
  const aiming = theirs & (theirs >> REACHED);

  let order = 0;
  for (let pit = 0; pit < 6; pit++) {
    const count = pits[at + pit];
    promises[pit] = 0;
    if (count === 0 || pit === tried) continue;
    const last = landingOf(pit, count);
    const passed = (((count < 6 ? 1 << count : 64) - 1) << (pit + 1)) & 63;
    let promise = pit === remembered ? 100_000 + weights.remembered : 100_000;
    if (pit + count < STORE) {
      // A short move keeps its stones, and may set up extra turns.
      promise += weights.shortPit * pit + weights.shortCount * count + weights.shortStarving * starving * count;
      promise += weights.setsUp * BITS[(mine >> ONE_SHORT) & passed] + weights.spreads * BITS[mine & passed];
      promise += weights.wastes * ((mine >> (ONE_SHORT + pit)) & 1);
      promise += weights.intoAim * ((aiming >> (5 - last)) & 1);
    } else {
      // A long one banks a stone and spoils their extra turns, but feeds a row that may be running out.
      const fed = Math.min(6, pit + count - STORE);
      const fedPits = (1 << fed) - 1;
      const cost =
        (weights.feeds + weights.feedsGreedy * greed) * fed +
        weights.fillsEmpty * BITS[theirs & fedPits] +
        weights.feedsStarving * starving;
      promise += weights.long + weights.longPit * pit + weights.longGreedy * greed - cost * searchRules.leftover;
      promise += weights.spoilsTheirs * BITS[(theirs >> EXACT) & fedPits];
      promise += weights.setsUpTheirs * BITS[(theirs >> ONE_SHORT) & fedPits];
      promise += weights.longSpreads * BITS[mine & passed];
    }
    promise += weights.spoilsMine * BITS[(mine >> EXACT) & passed];
    // Emptying a pit threatens what it faces, and saves a pile that they could capture.
    promise += weights.threatens * pits[at + FACING - pit] * ((mine >> (REACHED + pit)) & 1);
    promise += (weights.escapes + weights.escapesCount * count) * ((aiming >> (5 - pit)) & 1);
    if (last === STORE) promise += searchRules.extraTurns ? weights.extraTurn : 0;
    else if (last < searchRules.capturesBelow && count <= LAP && (pits[at + last] === 0 || count === LAP)) {
      const isFed = last < STORE ? last <= pit : FACING - last > pit;
      const facing = pits[at + FACING - last] + (isFed ? 1 : 0);
      if (facing >= searchRules.facingNeeded)
        promise += weights.capture + weights.captureGreedy * greed + weights.captured * facing;
    }
    promises[pit] = promise;
    let better = 0;
    for (let other = 0; other < pit; other++) better += (promise - promises[other]) >>> 31;
    const shift = 3 * better;
    order = (order & ((1 << shift) - 1)) | ((pit + 1) << shift) | ((order >> shift) << (shift + 3));
  }
  return order;
}
