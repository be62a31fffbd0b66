import { stonesInPits } from '../board';
import type { Pit } from '../board';
import { isOver, marginOf } from '../position';
import type { Position } from '../position';
import type { Rules } from '../rules';
import { load, searchRulesOf } from './boards';
import { orderPits } from './heuristics';
import type { Memory } from './memory';
import { OutOfNodes, Search } from './search';
import { NO_PIT, PROVED } from './table';

export interface Budget {
  /** How many boards may be searched. */
  readonly nodes: number;
  /** How many turns to look ahead, the mover's included. By default, as far as the nodes allow. */
  readonly turns?: number;
}

export interface MoveValue {
  readonly pit: Pit;
  /** The mover's final store minus the other's, after this pit and best play by both. */
  readonly margin: number;
  /** False when the budget ran out first, and the margin is an estimate. */
  readonly exact: boolean;
}

/** Shallow passes find a first guess and good moves to try first. Past two turns for five stones, a proof is cheaper. */
function depthsFor(left: number, turns?: number): number[] {
  const deepest = Math.min(turns ?? left * 0.4, PROVED - 1);
  const depths: number[] = [];
  for (let depth = 1; depth < deepest; depth += depth < 4 ? 1 : 2) depths.push(depth);
  return [...depths, turns === undefined ? PROVED : deepest];
}

/** The best of some pits at one depth, by closing in on its value from that of the pass before (MTD(f)). */
function bestOf(search: Search, choices: readonly Pit[], left: number, depth: number, before: MoveValue): MoveValue {
  let { pit, margin } = before;
  let exact = true;
  for (let low = -left, high = left; low < high;) {
    const target = Math.max(margin, low + 1);
    margin = -left;
    for (const choice of new Set([pit, ...choices])) {
      margin = Math.max(margin, search.move(0, choice - 1, left, target, depth));
      exact &&= !search.guessed;
      if (margin >= target) {
        pit = choice;
        break;
      }
    }
    if (margin >= target) low = margin;
    else high = margin;
  }
  return { pit, margin, exact };
}

/** Splits the legal pits into groups, and finds the best of each. The groups deepen together and share the budget. */
export function bestOfEach(
  groupsOf: (legal: Pit[]) => Pit[][],
  memory: Memory,
  position: Position,
  rules: Rules,
  budget: Budget = { nodes: Infinity },
): MoveValue[] {
  if (position.turn === 'end' || isOver(position, rules))
    throw new RangeError('position has no move: the game is over');
  const left = stonesInPits(position.board);
  const searchRules = searchRulesOf(rules);
  const nodes = Math.max(0, budget.nodes);
  const search = new Search(searchRules, memory.tablesFor(searchRules, left, nodes, budget.turns !== undefined), nodes);
  load(position);

  const legal: Pit[] = [];
  for (let order = orderPits(0, NO_PIT, 0, searchRules); order !== 0; order >>= 3) legal.push((order & 7) as Pit);
  const groups = groupsOf(legal);

  let values = groups.map((group) => bestOf(search, group, left, 0, { pit: group[0], margin: 0, exact: false }));
  for (const depth of depthsFor(left, budget.turns)) {
    const deeper = [...values];
    try {
      for (const [index, value] of values.entries()) {
        if (!value.exact) deeper[index] = bestOf(search, groups[index], left, depth, value);
      }
      values = deeper;
    } catch (error) {
      if (!(error instanceof OutOfNodes)) throw error;
      // Estimates compare fairly only at one depth, so an unfinished pass counts just for what it proved.
      values = values.map((value, index) => (deeper[index].exact ? deeper[index] : value));
      break;
    }
  }
  const lead = marginOf(position.board, position.turn);
  return values.map((value) => ({ ...value, margin: value.margin + lead }));
}
