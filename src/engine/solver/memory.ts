import type { SearchRules } from './boards';
import { endgameBytes } from './endgames';
import { SLOT_BYTES, Table } from './table';

export interface Sizes {
  /** The transposition table has up to 2 to this power slots, of 16 bytes. */
  readonly tableBits: number;
  /** The endgame table covers boards of up to this many stones. */
  readonly endgameStones: number;
}

/** 34 MB and 19 MB. */
export const DEFAULT_SIZES: Sizes = { tableBits: 21, endgameStones: 14 };

export interface Tables {
  readonly table: Table;
  /** For each board, how far its value is proved to be above the lowest possible, then below the highest. */
  readonly endgames: Uint8Array;
  readonly endgameStones: number;
}

/** Searching one board takes about as long as clearing this many bytes. */
const BYTES_PER_NODE = 200;

/** The tables' storage. A search gets only as much as it can use, so that a small one has little to clear. */
export class Memory {
  private readonly sizes: Sizes;
  private readonly slots: Int32Array;
  private readonly endgames: Uint8Array;
  /** The endgame table holds for these rules, up to this byte. */
  private valid = { searchRules: '', bytes: 0 };

  constructor(sizes: Sizes) {
    this.sizes = sizes;
    this.slots = new Int32Array((2 ** sizes.tableBits * SLOT_BYTES) / 4);
    this.endgames = new Uint8Array(endgameBytes(sizes.endgameStones));
  }

  tablesFor(searchRules: SearchRules, left: number, nodes: number): Tables {
    const bits = Math.min(this.sizes.tableBits, Math.max(10, Math.min(left - 2, Math.ceil(Math.log2(nodes + 1)))));
    const slots = this.slots.subarray(0, (2 ** bits * SLOT_BYTES) / 4).fill(0);

    let endgameStones = Math.min(this.sizes.endgameStones, left);
    while (endgameStones > 0 && endgameBytes(endgameStones) > nodes * BYTES_PER_NODE) endgameStones--;

    // A budgeted search starts with nothing, or its answer would depend on what had been asked before.
    const name = JSON.stringify(searchRules);
    const kept = nodes === Infinity && name === this.valid.searchRules ? this.valid.bytes : 0;
    this.valid = { searchRules: name, bytes: Math.max(kept, endgameBytes(endgameStones)) };
    this.endgames.fill(0, kept, this.valid.bytes);

    return { table: new Table(slots), endgames: this.endgames, endgameStones };
  }
}
