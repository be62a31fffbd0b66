import { stonesInPits } from '../board';
import type { Pit } from '../board';
import { isOver, marginOf } from '../position';
import type { Position } from '../position';
import type { Rules } from '../rules';
import { load, searchRulesOf } from './boards';
import type { Memory } from './memory';
import { orderPits } from './order';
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

/** Shallow passes find a first guess and good moves to try first. Any deeper, and a proof would be cheaper. */
function depthsFor(left: number, turns?: number): number[] {
  const deepest = Math.min(turns ?? (left - 14) / 2, PROVED - 1);
  const depths: number[] = [];
  for (let depth = 1; depth < deepest; depth += depth < 4 ? 1 : 2) depths.push(depth);
  return [...depths, turns === undefined ? PROVED : deepest];
}

/** The mover's store minus the other's. */
export const leadOf = ({ board, turn }: Position): number => marginOf(board, turn === 'b' ? 'b' : 'a');

/** A way for the mover to play, and what it gains on the present lead. */
interface Valued<Choice> {
  readonly choice: Choice;
  readonly margin: number;
  readonly exact: boolean;
}

/** Bounds the value of a choice, as the methods of `Search` do. */
type Probe<Choice> = (choice: Choice, target: number, depth: number) => number;

/** One question to the solver: a search of its own, and the stones still in the pits. */
export interface Root {
  readonly search: Search;
  readonly left: number;
  readonly turns?: number;
}

export function rootOf(memory: Memory, position: Position, rules: Rules, budget: Budget): Root {
  if (position.turn === 'end' || isOver(position, rules))
    throw new RangeError('position has no move: the game is over');
  const left = stonesInPits(position.board);
  const searchRules = searchRulesOf(rules);
  const nodes = Math.max(0, budget.nodes);
  const tables = memory.tablesFor(searchRules, left, nodes, budget.turns !== undefined);
  return { search: new Search(searchRules, tables, nodes), left, turns: budget.turns };
}

/** The best of each group of choices. The groups deepen together and share the budget. */
export function deepen<Choice>(
  { search, left, turns }: Root,
  groups: Choice[][],
  probe: Probe<Choice>,
): Valued<Choice>[] {
  /** Closes in on the value at one depth from that of the pass before (MTD(f)). */
  function bestOf(choices: readonly Choice[], depth: number, before: Valued<Choice>): Valued<Choice> {
    let { choice, margin } = before;
    let exact = true;
    for (let low = -left, high = left; low < high;) {
      const target = Math.max(margin, low + 1);
      margin = -left;
      for (const each of [choice, ...choices.filter((other) => other !== choice)]) {
        margin = Math.max(margin, probe(each, target, depth));
        exact &&= !search.guessed;
        if (margin >= target) {
          choice = each;
          break;
        }
      }
      if (margin >= target) low = margin;
      else high = margin;
    }
    return { choice, margin, exact };
  }

  let values = groups.map((group) => bestOf(group, 0, { choice: group[0], margin: 0, exact: false }));
  for (const depth of depthsFor(left, turns)) {
    const deeper = [...values];
    try {
      for (const [index, value] of values.entries()) {
        if (!value.exact) deeper[index] = bestOf(groups[index], depth, value);
      }
      values = deeper;
    } catch (error) {
      if (!(error instanceof OutOfNodes)) throw error;
      // Estimates compare fairly only at one depth, so an unfinished pass counts just for what it proved.
      return values.map((value, index) => (deeper[index].exact ? deeper[index] : value));
    }
  }
  return values;
}

/** Whether the mover can finish at least `margin` ahead, which is far quicker to prove than a value. */
export function searchReach(
  memory: Memory,
  position: Position,
  rules: Rules,
  margin: number,
  budget: Budget,
): boolean | undefined {
  const { search, left } = rootOf(memory, position, rules, budget);
  const target = margin - leadOf(position);
  load(position);
  try {
    return search.board(0, left, target, PROVED) >= target;
  } catch (error) {
    if (error instanceof OutOfNodes) return undefined;
    throw error;
  }
}

/** Splits the legal pits into groups, and finds the best of each. */
export function bestOfEach(
  groupsOf: (legal: Pit[]) => Pit[][],
  memory: Memory,
  position: Position,
  rules: Rules,
  budget: Budget = { nodes: Infinity },
): MoveValue[] {
  const root = rootOf(memory, position, rules, budget);
  load(position);
  const legal: Pit[] = [];
  for (let order = orderPits(0, NO_PIT, NO_PIT, 0, searchRulesOf(rules)); order !== 0; order >>= 3)
    legal.push((order & 7) as Pit);

  const lead = leadOf(position);
  return deepen(root, groupsOf(legal), (pit, target, depth) =>
    root.search.move(0, pit - 1, root.left, target, depth),
  ).map(({ choice, margin, exact }) => ({ pit: choice, margin: margin + lead, exact }));
}
