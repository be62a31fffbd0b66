import type { Side } from '../board';
import { play } from '../move';
import { marginOf } from '../position';
import type { Position } from '../position';
import type { Rules } from '../rules';
import { bookValues } from './book';
import { DEFAULT_SIZES, Memory } from './memory';
import type { Sizes } from './memory';
import { provedMove, sureBudget } from './proof';
import { bestOfEach, searchReach } from './root';
import type { Budget, MoveValue } from './root';
import { searchTurns } from './wholeTurn';
import type { BestTurn } from './wholeTurn';

/** Both throw on a finished game. With no budget their answers are exact. */
export interface Solver {
  /** A best move and its margin. Where several tie, it is any one of them. */
  readonly solve: (position: Position, rules: Rules, budget?: Budget) => MoveValue;
  /** Every legal move, in pit order. */
  readonly valueMoves: (position: Position, rules: Rules, budget?: Budget) => MoveValue[];
}

/** A solver with tables of its own, which it allocates when it is first asked something. It has no book. */
export function createSolver(sizes: Sizes): Solver {
  return solverWith(memoryOf(sizes));
}

function memoryOf(sizes: Sizes): () => Memory {
  let allocated: Memory | undefined;
  return () => (allocated ??= new Memory(sizes));
}

function solverWith(memory: () => Memory): Solver {
  return {
    solve: (...question) => bestOfEach((legal) => [legal], memory(), ...question)[0],
    valueMoves: (...question) =>
      bestOfEach((legal) => legal.map((pit) => [pit]), memory(), ...question).sort((one, other) => one.pit - other.pit),
  };
}

const defaultMemory = memoryOf(DEFAULT_SIZES);

/** The default tables without the opening book, for an opponent that has not learned it. */
export const bookless = solverWith(defaultMemory);

export const valueMoves: Solver['valueMoves'] = (position, rules, budget) =>
  bookValues(position, rules) ?? bookless.valueMoves(position, rules, budget);

export const solve: Solver['solve'] = (position, rules, budget) =>
  provedMove(position, rules) ??
  bookValues(position, rules)?.reduce((best, next) => (next.margin > best.margin ? next : best)) ??
  bookless.solve(position, rules, budget);

/** The moves that a hint may choose from. On a board of the proof that is one move, since another could leave it. */
export function valuesForHint(position: Position, rules: Rules, nodes: number): MoveValue[] {
  const proved = provedMove(position, rules);
  return proved ? [proved] : valueMoves(position, rules, sureBudget(position, rules, nodes));
}

/** Whether `side` wins with perfect play. There is no answer if the nodes run out first. */
export function isWonFor(side: Side, position: Position, rules: Rules, nodes: number): boolean | undefined {
  if (position.turn === 'end') return marginOf(position.board, side) > 0;
  const isMover = position.turn === side;
  // The other side needs only a tie.
  const needed = isMover ? 1 : 0;
  const reaches =
    (provedMove(position, rules) && true) ??
    bookValues(position, rules)?.some(({ margin }) => margin >= needed) ??
    searchReach(defaultMemory(), position, rules, needed, sureBudget(position, rules, nodes));
  return reaches === undefined ? undefined : reaches === isMover;
}

/** The best way to play the mover's whole turn, extra turns included. */
export function bestTurn(position: Position, rules: Rules, budget: Budget = { nodes: Infinity }): BestTurn {
  if (!bookValues(position, rules)) return searchTurns(defaultMemory(), position, rules, budget);
  const { pit, margin } = solve(position, rules);
  const move = play(position, pit, rules);
  if (!move.summary.extraTurn) return { pits: [pit], margin, exact: true, isEveryTurn: true };
  const rest = bestTurn(move.position, rules, budget);
  return { ...rest, pits: [pit, ...rest.pits] };
}
