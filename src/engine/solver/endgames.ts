import { BOARD_BYTES, STORE, THEIRS, pits, rowTotal, sow } from './boards';
import type { SearchRules } from './boards';
import { firstRow, listRows, rowNumber } from './rows';
import type { Rows } from './rows';

/** One more, and a board's place would not fit in 31 bits. */
const MOST_STONES = 25;
const SPAN = MOST_STONES + 1;

/** How many rows have just this many stones. */
const widths = Int32Array.from({ length: SPAN }, (_, stones) => firstRow(stones + 1) - firstRow(stones));
/** Boards are kept in blocks, by the stones in each row. This is where a block would have rows 0 and 0. */
const origins = new Int32Array(SPAN * SPAN);
const sizes: number[] = [];
for (let left = 0, size = 0; left <= MOST_STONES; left++) {
  for (let mine = 0, theirs = left; theirs >= 0; mine++, theirs--) {
    origins[mine * SPAN + theirs] = size - firstRow(mine) * widths[theirs] - firstRow(theirs);
    size += widths[mine] * widths[theirs];
  }
  sizes.push(size);
}

/** The size of the table, which has a byte for each board of up to this many stones. */
export const endgameBytes = (stones: number): number => sizes[stones];

/** A board's place, from each row's number and stones. There are no gaps, so the table needs no keys. */
const slotOf = (row: number, mine: number, other: number, theirs: number): number =>
  (origins[mine * SPAN + theirs] + Math.imul(row, widths[theirs]) + other) | 0;

export function endgameSlot(at: number, left: number): number {
  const mine = rowTotal(at);
  return slotOf(rowNumber(pits, at), mine, rowNumber(pits, at + THEIRS), left - mine);
}

/** Without a branch, since this one could not be predicted. */
const larger = (one: number, other: number): number => one - ((one - other) & ((one - other) >> 31));

/** The exact value of every board with few stones, worked out from the emptiest up. */
export class Endgames {
  readonly values: Int8Array;
  /** Boards of up to this many stones have their values. */
  stones = -1;
  private readonly searchRules: SearchRules;

  constructor(searchRules: SearchRules, values: Int8Array) {
    this.searchRules = searchRules;
    this.values = values;
  }

  /** Overwrites the search's first boards. */
  fillTo(most: number): void {
    if (most <= this.stones) return;
    const rows = listRows(most);
    while (this.stones < most) {
      const left = ++this.stones;
      for (let mine = 0; mine <= left; mine++) {
        for (let row = firstRow(mine); row < firstRow(mine + 1); row++) this.tryLongMoves(rows, row, mine, left - mine);
      }
      for (let mine = 0; 2 * mine <= left; mine++) this.tryShortMoves(rows, mine, left - mine);
    }
  }

  private isOver(mine: number, theirs: number): boolean {
    return mine === 0 || (theirs === 0 && this.searchRules.eitherRow);
  }

  /** Values one row against all others by its moves that reach the store. Those lead to emptier boards. */
  private tryLongMoves({ counts, sown, fed }: Rows, row: number, mine: number, theirs: number): void {
    const { values, searchRules } = this;
    const [first, end, start] = [firstRow(theirs), firstRow(theirs + 1), slotOf(row, mine, 0, theirs)];
    const isOver = this.isOver(mine, theirs);
    values.fill(isOver ? (mine - theirs) * searchRules.leftover : -MOST_STONES, start + first, start + end);

    for (let pit = 0; pit < 6 && !isOver; pit++) {
      const given = pit + counts[row * 6 + pit] - STORE;
      if (given < 0) continue;
      const next = sown[row * 6 + pit];
      if (given > 6 || (given > 0 && (searchRules.relay || searchRules.capturesBelow > STORE))) {
        for (let other = first; other < end; other++) {
          values[start + other] = larger(values[start + other], this.valueBySowing(counts, row, other, pit));
        }
      } else if (given === 0 && searchRules.extraTurns) {
        const after = slotOf(next, mine - 1, 0, theirs);
        for (let other = first; other < end; other++) {
          values[start + other] = larger(values[start + other], 1 + values[after + other]);
        }
      } else {
        const [after, width] = [slotOf(0, theirs + given, next, mine - 1 - given), widths[mine - 1 - given]];
        for (let other = first; other < end; other++) {
          const reply = values[(after + Math.imul(given > 0 ? fed[other * 6 + given - 1] : other, width)) | 0];
          values[start + other] = larger(values[start + other], 1 - reply);
        }
      }
    }
  }

  /** A move that banks nothing lowers its row's number and passes the turn, so a block is filled with its mirror. */
  private tryShortMoves(rows: Rows, mine: number, theirs: number): void {
    const [isOpen, isMirrorOpen] = [!this.isOver(mine, theirs), !this.isOver(theirs, mine)];
    for (let row = firstRow(mine); row < firstRow(mine + 1); row++) {
      const end = mine === theirs ? row + 1 : firstRow(theirs + 1);
      for (let other = firstRow(theirs); other < end; other++) {
        if (isOpen) this.tryShortMovesOf(rows, row, mine, other, theirs);
        if (isMirrorOpen) this.tryShortMovesOf(rows, other, theirs, row, mine);
      }
    }
  }

  private tryShortMovesOf(rows: Rows, row: number, mine: number, other: number, theirs: number): void {
    const { values, searchRules } = this;
    const { counts, sown, emptied } = rows;
    const slot = slotOf(row, mine, other, theirs);
    const replies = slotOf(other, theirs, 0, mine);
    let best = values[slot];
    for (let short = rows.shortPits[row]; short !== 0; short >>= 3) {
      const pit = (short & 7) - 1;
      const last = pit + counts[row * 6 + pit];
      const next = sown[row * 6 + pit];
      const facing = other * 6 + 5 - last;
      if (counts[row * 6 + last] > 0 && searchRules.relay) {
        best = larger(best, this.valueBySowing(counts, row, other, pit));
      } else if (((counts[row * 6 + last] - 1) & (searchRules.facingNeeded - 1 - counts[facing])) < 0) {
        // The last pit was empty, and faces enough.
        const own = 1 - searchRules.staying;
        const left = own ? emptied[next * 6 + last] : next;
        const after = slotOf(emptied[facing], theirs - counts[facing], left, mine - own);
        best = larger(best, own + counts[facing] - values[after]);
      } else {
        best = larger(best, 0 - values[replies + next]);
      }
    }
    values[slot] = best;
  }

  /** For a move that does more than the lists of rows can tell. */
  private valueBySowing(counts: Uint8Array, row: number, other: number, from: number): number {
    for (let pit = 0; pit < 6; pit++) {
      pits[pit] = counts[row * 6 + pit];
      pits[THEIRS + pit] = counts[other * 6 + pit];
    }
    const sown = sow(0, from, this.searchRules);
    const rest = this.values[endgameSlot(BOARD_BYTES, this.stones - (sown >> 1))];
    return (sown >> 1) + (sown & 1 ? rest : 0 - rest);
  }
}
