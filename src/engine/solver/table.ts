import { words } from './boards';

/** The depth of a bound that holds however far the game is searched. */
export const PROVED = 63;
export const NO_PIT = 7;
export const SLOT_BYTES = 16;

const OFFSET = 256;

/** An entry is one word: 9 bits for each bound, 3 for the best pit, 6 for the depth and 5 for the work it saves. */
export const entryOf = (low: number, high: number, pit: number, depth: number, nodes: number): number =>
  (low + OFFSET) | ((high + OFFSET) << 9) | (pit << 18) | (depth << 21) | ((31 - Math.clz32(nodes | 1)) << 27);

export const lowOf = (entry: number): number => (entry & 511) - OFFSET;
export const highOf = (entry: number): number => ((entry >> 9) & 511) - OFFSET;
export const bestPitOf = (entry: number): number => (entry >> 18) & 7;
export const depthOf = (entry: number): number => (entry >> 21) & 63;
const workOf = (entry: number): number => entry >>> 27;

/**
 * The transposition table. A slot holds all twelve pits in three words, so two boards are never confused, and then
 * the entry. Slots come in pairs: the first keeps the costlier result, and the second the newer one.
 */
export class Table {
  private readonly slots: Int32Array;
  private readonly shift: number;

  /** The length of `slots` is a power of two. */
  constructor(slots: Int32Array) {
    this.slots = slots;
    this.shift = Math.clz32(slots.length / 8) + 1;
  }

  /** Returns 0 for an unknown board. */
  read(at: number): number {
    const { slots } = this;
    const mine = words[at >> 2];
    const theirs = words[(at >> 2) + 2];
    const rest = words[(at >> 2) + 1] | (words[(at >> 2) + 3] << 16);
    const pair = this.pairOf(mine, theirs, rest);
    if (slots[pair] === mine && slots[pair + 1] === theirs && slots[pair + 2] === rest) return slots[pair + 3];
    if (slots[pair + 4] === mine && slots[pair + 5] === theirs && slots[pair + 6] === rest) return slots[pair + 7];
    return 0;
  }

  write(at: number, entry: number): void {
    const { slots } = this;
    const mine = words[at >> 2];
    const theirs = words[(at >> 2) + 2];
    const rest = words[(at >> 2) + 1] | (words[(at >> 2) + 3] << 16);
    let slot = this.pairOf(mine, theirs, rest);
    if (slots[slot] !== mine || slots[slot + 1] !== theirs || slots[slot + 2] !== rest) {
      if (workOf(entry) < workOf(slots[slot + 3])) slot += 4;
      else for (let word = slot; word < slot + 4; word++) slots[word + 4] = slots[word];
    }
    slots[slot] = mine;
    slots[slot + 1] = theirs;
    slots[slot + 2] = rest;
    slots[slot + 3] = entry;
  }

  private pairOf(mine: number, theirs: number, rest: number): number {
    let hash = Math.imul(mine, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ theirs, 0x2c1b3c6d);
    hash = Math.imul(hash ^ (hash >>> 15) ^ rest, 0x297a2d39);
    return (hash >>> this.shift) * 8;
  }
}
