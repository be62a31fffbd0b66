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

export interface Rows {
  /** By row, the pits whose stones stop short of the store: three bits each, counted from 1. */
  readonly shortPits: Int16Array;
  /** This and the rest are read at `row * 6 + pit`. The rest give another row's number. */
  readonly counts: Uint8Array;
  /** That pit has been sown, as far as the end of the row. */
  readonly sown: Int32Array;
  /** That pit and those before it have each gained a stone. */
  readonly fed: Int32Array;
  readonly emptied: Int32Array;
}

/** The rows of up to this many stones, 25 at most. */
export function listRows(most: number): Rows {
  const size = firstRow(most + 1) * 6;
  const [sown, fed, emptied] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  const counts = new Uint8Array(size);
  const shortPits = new Int16Array(size / 6);
  const [row, changed] = [new Uint8Array(6), new Uint8Array(6)];

  function note(): void {
    const at = rowNumber(row, 0) * 6;
    counts.set(row, at);
    for (let pit = 0; pit < 6; pit++) {
      if (row[pit] > 0 && pit + row[pit] < 6) shortPits[at / 6] = (shortPits[at / 6] << 3) | (pit + 1);
      for (let other = 0; other < 6; other++) changed[other] = other === pit ? 0 : row[other];
      emptied[at + pit] = rowNumber(changed, 0);
      for (let other = pit + 1; other < 6 && other <= pit + row[pit]; other++) changed[other]++;
      sown[at + pit] = rowNumber(changed, 0);
      for (let other = 0; other < 6; other++) changed[other] = row[other] + (other <= pit ? 1 : 0);
      fed[at + pit] = rowNumber(changed, 0);
    }
  }
  function deal(pit: number, left: number): void {
    if (pit === 6) return note();
    for (row[pit] = 0; row[pit] <= left; row[pit]++) deal(pit + 1, left - row[pit]);
  }
  deal(0, most);
  return { shortPits, counts, sown, fed, emptied };
}
