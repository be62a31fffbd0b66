// Every row of six pits has a number: fewest stones first, and among equals, those whose stones are nearer the store.
const COUNTS = 32;

/** At `n * COUNTS + count`: the number of ways to put fewer than `count` stones in `n + 1` pits. */
const ways = new Int32Array(6 * COUNTS);
for (let n = 0; n < 6; n++) {
  for (let count = 1; count < COUNTS; count++) {
    ways[n * COUNTS + count] = ways[n * COUNTS + count - 1] + (n === 0 ? 1 : ways[(n - 1) * COUNTS + count]);
  }
}

/** The number of the first row with this many stones. */
export const firstRow = (stones: number): number => ways[5 * COUNTS + stones];

/** The number of the row in the six bytes from `at`. */
export function rowNumber(bytes: Uint8Array, at: number): number {
  let number = 0;
  let stones = 0;
  for (let pit = 0; pit < 6; pit++) {
    stones += bytes[at + pit];
    number += ways[pit * COUNTS + stones];
  }
  return number;
}

/** A move that ends in a pit with stones threatens nothing. */
export const NO_TARGET = 6;

/** Every move that stops short of the store, in the order of the rows that make them. */
interface ShortMoves {
  /** By row, where its moves begin in the other lists. */
  readonly first: Int32Array;
  readonly pit: Uint8Array;
  /** The row's number, before and after. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** The other row's pit that the last stone faces, if it falls in an empty pit. */
  readonly target: Uint8Array;
}

export interface Rows {
  readonly short: ShortMoves;
  /** By row, a bit for each pit that holds enough to be captured. */
  readonly exposed: Uint8Array;
  /** This and the rest are read at `row * 6 + pit`. The rest give another row's number. */
  readonly counts: Uint8Array;
  /** That pit has been sown, as far as the end of the row. */
  readonly sown: Int32Array;
  /** That pit and those before it have each gained a stone. */
  readonly fed: Int32Array;
  readonly emptied: Int32Array;
}

function listShortMoves(counts: Uint8Array, sown: Int32Array): ShortMoves {
  const size = counts.length;
  const [first, from, to] = [new Int32Array(size / 6 + 1), new Int32Array(size), new Int32Array(size)];
  const [pits, target] = [new Uint8Array(size), new Uint8Array(size)];
  for (let row = 0, move = 0; row < size / 6; first[++row] = move) {
    for (let pit = 0; pit < 6; pit++) {
      const last = pit + counts[row * 6 + pit];
      if (last === pit || last > 5) continue;
      pits[move] = pit;
      from[move] = row;
      to[move] = sown[row * 6 + pit];
      target[move++] = counts[row * 6 + last] === 0 ? 5 - last : NO_TARGET;
    }
  }
  return { first, pit: pits, from, to, target };
}

/** The rows of up to this many stones, 25 at most. */
export function listRows(most: number, facingNeeded: number): Rows {
  const size = firstRow(most + 1) * 6;
  const [sown, fed, emptied] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const [counts, exposed] = [new Uint8Array(size), new Uint8Array(size / 6)];
  const [row, sums] = [new Uint8Array(6), new Uint8Array(6)];

  function note(): void {
    const number = rowNumber(row, 0);
    for (let pit = 0; pit < 6; pit++) {
      const [at, count] = [number * 6 + pit, row[pit]];
      let [afterSowing, afterFeeding, afterEmptying] = [0, 0, 0];
      for (let other = 0; other < 6; other++) {
        const place = other * COUNTS + sums[other];
        afterSowing += ways[other < pit ? place : place - Math.max(0, pit + count - other)];
        afterFeeding += ways[place + Math.min(other, pit) + 1];
        afterEmptying += ways[other < pit ? place : place - count];
      }
      counts[at] = count;
      sown[at] = afterSowing;
      fed[at] = afterFeeding;
      emptied[at] = afterEmptying;
      if (count >= facingNeeded) exposed[number] |= 1 << pit;
    }
  }
  function deal(pit: number, dealt: number): void {
    if (pit === 6) return note();
    for (row[pit] = 0; (sums[pit] = dealt + row[pit]) <= most; row[pit]++) deal(pit + 1, sums[pit]);
  }
  deal(0, 0);
  return { short: listShortMoves(counts, sown), exposed, counts, sown, fed, emptied };
}
