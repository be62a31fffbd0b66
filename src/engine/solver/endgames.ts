import { BOARD_BYTES, STORE, THEIRS, pits, rowTotal, sow } from './boards';
import type { SearchRules } from './boards';
import { NO_TARGET, firstRow, listRows, rowNumber } from './rows';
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

/** Taken from a quiet move's value where the move would really capture, so that it is never the best. */
const RULED_OUT = 64;

/**
 * The exact value of every board with few stones, worked out from the emptiest up. Each inner loop plays one move
 * against many rows, or many moves against one row, so it has few branches to mispredict.
 */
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
    const rows = listRows(most, this.searchRules.facingNeeded);
    while (this.stones < most) {
      const left = ++this.stones;
      for (let mine = 0; mine <= left; mine++) {
        for (let row = firstRow(mine); row < firstRow(mine + 1); row++) this.tryBanking(rows, row, mine, left - mine);
      }
      // A quiet move lowers its row's number and passes the turn, so a block is filled together with its mirror.
      for (let mine = 0, theirs = left; mine <= theirs; mine++, theirs--) {
        for (let row = firstRow(mine); row < firstRow(mine + 1); row++) {
          if (!this.isOver(mine, theirs)) this.tryQuietMoves(rows, row, mine, theirs);
          if (!this.isOver(theirs, mine)) this.tryQuietReplies(rows, row, mine, theirs);
        }
      }
    }
  }

  private isOver(mine: number, theirs: number): boolean {
    return mine === 0 || (theirs === 0 && this.searchRules.eitherRow);
  }

  /** Values one row against all others by its moves that bank a stone. Those lead to emptier boards. */
  private tryBanking(rows: Rows, row: number, mine: number, theirs: number): void {
    const { values, searchRules } = this;
    const start = slotOf(row, mine, firstRow(theirs), theirs);
    const isOver = this.isOver(mine, theirs);
    values.fill(isOver ? (mine - theirs) * searchRules.leftover : -MOST_STONES, start, start + widths[theirs]);
    for (let pit = 0; pit < 6 && !isOver; pit++) {
      const last = pit + rows.counts[row * 6 + pit];
      if (last >= STORE) this.tryLongMove(rows, row, mine, theirs, pit);
      else if (last > pit && rows.counts[row * 6 + last] === 0) this.tryCapture(rows, row, mine, theirs, pit);
    }
  }

  private tryLongMove(rows: Rows, row: number, mine: number, theirs: number, pit: number): void {
    const { values, searchRules } = this;
    const { counts, sown, fed } = rows;
    const first = firstRow(theirs);
    const end = firstRow(theirs + 1);
    const start = slotOf(row, mine, 0, theirs);
    const given = pit + counts[row * 6 + pit] - STORE;
    const next = sown[row * 6 + pit];
    if (given > 6 || (given > 0 && (searchRules.relay || searchRules.capturesBelow > STORE))) {
      for (let other = first; other < end; other++) this.tryBySowing(counts, row, other, pit, start + other);
    } else if (given === 0 && searchRules.extraTurns) {
      const after = slotOf(next, mine - 1, 0, theirs);
      for (let other = first; other < end; other++) {
        values[start + other] = larger(values[start + other], 1 + values[after + other]);
      }
    } else {
      const after = slotOf(0, theirs + given, next, mine - 1 - given);
      const width = widths[mine - 1 - given];
      for (let other = first; other < end; other++) {
        const reply = values[(after + Math.imul(given > 0 ? fed[other * 6 + given - 1] : other, width)) | 0];
        values[start + other] = larger(values[start + other], 1 - reply);
      }
    }
  }

  /** The pit's last stone falls in an empty pit of its row. */
  private tryCapture(rows: Rows, row: number, mine: number, theirs: number, pit: number): void {
    const { values } = this;
    const { counts, sown, emptied } = rows;
    const { facingNeeded, staying } = this.searchRules;
    const last = pit + counts[row * 6 + pit];
    const own = 1 - staying;
    const next = staying ? sown[row * 6 + pit] : emptied[sown[row * 6 + pit] * 6 + last];
    const start = slotOf(row, mine, 0, theirs);
    for (let other = firstRow(theirs), end = firstRow(theirs + 1); other < end; other++) {
      const taken = counts[other * 6 + 5 - last];
      if (taken < facingNeeded) continue;
      const reply = values[slotOf(emptied[other * 6 + 5 - last], theirs - taken, next, mine - own)];
      values[start + other] = larger(values[start + other], own + taken - reply);
    }
  }

  /** One row's short moves, against every row of `theirs` stones. */
  private tryQuietMoves({ counts, exposed, short }: Rows, row: number, mine: number, theirs: number): void {
    const { values } = this;
    const first = firstRow(theirs);
    const end = firstRow(theirs + 1);
    const start = slotOf(row, mine, 0, theirs);
    const width = widths[mine];
    for (let move = short.first[row]; move < short.first[row + 1]; move++) {
      const target = short.target[move];
      if (target === NO_TARGET && this.searchRules.relay) {
        for (let other = first; other < end; other++)
          this.tryBySowing(counts, row, other, short.pit[move], start + other);
        continue;
      }
      let after = slotOf(first, theirs, short.to[move], mine);
      for (let other = first; other < end; other++, after += width) {
        const value = 0 - values[after] - ((exposed[other] >> target) & 1) * RULED_OUT;
        values[start + other] = larger(values[start + other], value);
      }
    }
  }

  /** The short moves of every row of `theirs` stones, against one row. */
  private tryQuietReplies({ counts, exposed, short }: Rows, row: number, mine: number, theirs: number): void {
    const { values } = this;
    const { from, to, target } = short;
    const { relay } = this.searchRules;
    const start = slotOf(0, theirs, row, mine);
    const after = slotOf(row, mine, 0, theirs);
    const width = widths[mine];
    const open = exposed[row];
    for (let move = short.first[firstRow(theirs)], end = short.first[firstRow(theirs + 1)]; move < end; move++) {
      const slot = (start + Math.imul(from[move], width)) | 0;
      if (relay && target[move] === NO_TARGET) this.tryBySowing(counts, from[move], row, short.pit[move], slot);
      else values[slot] = larger(values[slot], 0 - values[after + to[move]] - ((open >> target[move]) & 1) * RULED_OUT);
    }
  }

  /** For a move that does more than the lists of rows can tell. */
  private tryBySowing(counts: Uint8Array, row: number, other: number, from: number, slot: number): void {
    const { values } = this;
    for (let pit = 0; pit < 6; pit++) {
      pits[pit] = counts[row * 6 + pit];
      pits[THEIRS + pit] = counts[other * 6 + pit];
    }
    const sown = sow(0, from, this.searchRules);
    const rest = values[endgameSlot(BOARD_BYTES, this.stones - (sown >> 1))];
    values[slot] = larger(values[slot], (sown >> 1) + (sown & 1 ? rest : 0 - rest));
  }
}
