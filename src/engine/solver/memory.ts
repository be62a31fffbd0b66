import { STORE } from './boards';
import type { SearchRules } from './boards';
import { Endgames, endgameBytes } from './endgames';
import { SLOT_BYTES, Table } from './table';

export interface Sizes {
  /** The transposition table has up to 2 to this power slots, of 16 bytes. */
  readonly tableBits: number;
  /** The endgame table covers boards of up to this many stones. */
  readonly endgameStones: number;
}

/** 17 MB and 52 MB. */
export const DEFAULT_SIZES: Sizes = { tableBits: 20, endgameStones: 17 };

export interface Tables {
  readonly table: Table;
  /** The exact value of every board of up to `endgameStones`. */
  readonly endgames: Int8Array;
  readonly endgameStones: number;
}

/** A search is cheaper than a larger endgame table. Each stone more doubles the table, and takes a third off the search. */
const endgameStonesFor = (left: number): number => Math.max((left >> 1) - 2, left - 20);
/** From a fuller board than this, few lines get as far as the endgame table. */
const IN_REACH = 48;

/** How many boards of the table take as long to fill as one or two take to search. They serve later questions too. */
function filledPerNode({ relay, capturesBelow }: SearchRules, left: number): number {
  // Under these rules many moves have to be sown, and cannot be looked up.
  if (relay) return 0.5;
  return capturesBelow > STORE || left > IN_REACH ? 5 : 26;
}

/** With no captures, and no gain in keeping stones, the same boards come round by very many ways. */
const isLongGame = ({ canCapture, leftover }: SearchRules): boolean => !canCapture && leftover < 1;
/** Such a game needs the tables of a board with this many more stones. */
const LONG_GAME_STONES = 10;

/** A table that fits the processor's cache loses few results, and is read several times faster. */
const tableBitsFor = (left: number): number => Math.min(left - 2, Math.max(15, left - 19));

/** The tables' storage. A search gets only as much as it can use, so that a small one has little to prepare. */
export class Memory {
  private readonly sizes: Sizes;
  private readonly slots: Int32Array;
  private readonly values: Int8Array;
  private filled?: { readonly rules: string; readonly endgames: Endgames };

  constructor(sizes: Sizes) {
    this.sizes = sizes;
    this.slots = new Int32Array((2 ** sizes.tableBits * SLOT_BYTES) / 4);
    this.values = new Int8Array(endgameBytes(sizes.endgameStones));
  }

  tablesFor(searchRules: SearchRules, left: number, nodes: number, isShallow: boolean): Tables {
    const effort = left + (isLongGame(searchRules) ? LONG_GAME_STONES : 0);
    const bits = Math.min(
      this.sizes.tableBits,
      Math.max(10, Math.min(tableBitsFor(effort), Math.ceil(Math.log2(nodes + 1)))),
    );
    const slots = this.slots.subarray(0, (2 ** bits * SLOT_BYTES) / 4).fill(0);

    const rules = JSON.stringify(searchRules);
    if (this.filled?.rules !== rules) this.filled = { rules, endgames: new Endgames(searchRules, this.values) };
    const { endgames } = this.filled;

    let stones = Math.max(0, Math.min(this.sizes.endgameStones, endgameStonesFor(effort)));
    const affordable = isShallow ? 0 : nodes * filledPerNode(searchRules, left);
    while (stones > 0 && endgameBytes(stones) > affordable) stones--;
    endgames.fillTo(stones);

    // A budgeted search uses no more than its own share, or its answer would depend on what had been asked before.
    const endgameStones = nodes === Infinity ? endgames.stones : stones;
    return { table: new Table(slots), endgames: this.values, endgameStones };
  }
}
