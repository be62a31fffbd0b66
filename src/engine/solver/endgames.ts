import { THEIRS, pits } from './boards';

const COUNTS = 32;

/** At `n * COUNTS + count`: the number of ways to put fewer than `count` stones in `n + 1` pits. */
const ways = new Int32Array(12 * COUNTS);
for (let n = 0; n < 12; n++) {
  for (let count = 1; count < COUNTS; count++) {
    ways[n * COUNTS + count] = ways[n * COUNTS + count - 1] + (n === 0 ? 1 : ways[(n - 1) * COUNTS + count]);
  }
}

/** The size of the endgame table, which has two bytes for each board of up to this many stones (24 at most). */
export const endgameBytes = (stones: number): number => 2 * ways[11 * COUNTS + stones + 1];

/**
 * Where a board's two bytes are in the endgame table. Boards are numbered with no gaps, fewest stones first,
 * so the table needs no keys, and a smaller table is the start of a larger one.
 */
export function endgameSlot(at: number): number {
  let rank = 0;
  let stones = 0;
  for (let pit = 0; pit < 6; pit++) {
    stones += pits[at + 5 - pit];
    rank += ways[2 * pit * COUNTS + stones];
    stones += pits[at + THEIRS + 5 - pit];
    rank += ways[(2 * pit + 1) * COUNTS + stones];
  }
  return rank * 2;
}
