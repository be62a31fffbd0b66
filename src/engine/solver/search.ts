import { BOARD_BYTES, THEIRS, canBank, isRowEmpty, sow } from './boards';
import type { SearchRules } from './boards';
import { endgameSlot } from './endgames';
import { estimate } from './estimate';
import type { Tables } from './memory';
import { extraTurnPit, orderPits } from './order';
import { NO_PIT, PROVED, bestPitOf, depthOf, entryOf, highOf, lowOf } from './table';
import type { Table } from './table';

export class OutOfNodes extends Error {}

const greedOf = (target: number, left: number): number => ((8 * target) / left) | 0;

/**
 * Null-window search. A board's value is the mover's share of the `left` stones still in the pits, minus the other's.
 * Each method asks whether a value reaches `target`, and answers with a bound: at or above the target the value is at
 * least that, and below the target it is at most that. `depth` counts the turns to look ahead; PROVED has no end.
 */
export class Search {
  /** Whether the latest answer rests on an estimate. */
  guessed = false;
  /** How many boards have been searched. Two that an extra turn settles count as one, since they take half as long. */
  nodes = 0;
  private settled = 0;
  private readonly budget: number;
  private readonly searchRules: SearchRules;
  private readonly table: Table;
  private readonly endgames: Int8Array;
  private readonly endgameStones: number;

  constructor(searchRules: SearchRules, tables: Tables, budget: number) {
    this.budget = budget;
    this.searchRules = searchRules;
    this.table = tables.table;
    this.endgames = tables.endgames;
    this.endgameStones = tables.endgameStones;
  }

  /** Bounds the value of sowing `pit` (0 to 5). Throws OutOfNodes, but never at depth 0. */
  move(at: number, pit: number, left: number, target: number, depth: number): number {
    const sown = sow(at, pit, this.searchRules);
    const banked = sown >> 1;
    const again = (sown & 1) === 1;
    // A chain of extra turns is one turn, except under relay sowing, where one turn can outlast any budget.
    const nextDepth = depth === PROVED || (again && !this.searchRules.relay) ? depth : depth - 1;
    const bound = this.board(at + BOARD_BYTES, left - banked, again ? target - banked : banked - target + 1, nextDepth);
    return again ? banked + bound : banked - bound;
  }

  /** Bounds the value of the board at `at`. */
  board(at: number, left: number, target: number, depth: number): number {
    const { searchRules } = this;
    this.guessed = false;
    // The `| 0` keeps out -0, which would slow every sum to floating point.
    if (isRowEmpty(at)) return (0 - left * searchRules.leftover) | 0;
    if (searchRules.eitherRow && isRowEmpty(at + THEIRS)) return (left * searchRules.leftover) | 0;
    if (target > left) return left;
    if (target <= -left) return -left;
    if (target <= 2 - left && canBank(at)) return 2 - left;
    if (left <= this.endgameStones) return this.endgames[endgameSlot(at, left)];
    if (depth <= 0) {
      this.guessed = true;
      return estimate(at, left, searchRules);
    }
    return this.middleGame(at, left, target, depth);
  }

  private middleGame(at: number, left: number, target: number, depth: number): number {
    const start = this.nodes;
    let best = -left;
    let guessed = false;
    // An extra turn settles a third of all boards, so it comes before the cost of the table and of ordering the rest.
    const tried = this.searchRules.extraTurns ? extraTurnPit(at) : NO_PIT;
    if (tried !== NO_PIT) {
      best = this.move(at, tried, left, target, depth);
      if (best >= target) {
        this.nodes += this.settled++ & 1;
        return best;
      }
      guessed = this.guessed;
    }

    if (++this.nodes > this.budget) throw new OutOfNodes();
    const entry = this.table.read(at);
    if (depthOf(entry) >= depth) {
      this.guessed = depthOf(entry) !== PROVED;
      if (lowOf(entry) >= target) return lowOf(entry);
      if (highOf(entry) < target) return highOf(entry);
    }

    let bestPit = entry === 0 ? NO_PIT : bestPitOf(entry);
    const greed = greedOf(target, left);
    for (let order = orderPits(at, tried, bestPit, greed, this.searchRules); order !== 0; order >>= 3) {
      best = Math.max(best, this.move(at, (order & 7) - 1, left, target, depth));
      if (best >= target) {
        // One move that reaches the target settles it, whatever was guessed about the others.
        guessed = this.guessed;
        bestPit = (order & 7) - 1;
        break;
      }
      guessed ||= this.guessed;
    }

    const reached = guessed ? depth : PROVED;
    const sameDepth = depthOf(entry) === reached;
    const knownLow = sameDepth ? lowOf(entry) : -left;
    const knownHigh = sameDepth ? highOf(entry) : left;
    const low = best >= target ? best : knownLow;
    const high = best < target ? best : knownHigh;
    this.table.write(at, entryOf(low, high, bestPit, reached, this.nodes - start));
    this.guessed = guessed;
    return best;
  }
}
