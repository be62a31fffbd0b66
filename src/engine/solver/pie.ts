import type { Pit } from '../board';
import { marginOf } from '../position';
import type { Position } from '../position';
import type { Rules } from '../rules';
import type { Budget } from './root';
import { solve } from './solver';
import { wholeTurns } from '../turns';
import type { Turn } from '../turns';

/** More than any game with single sowing has. Under relay sowing only the shortest are weighed. */
const MOST_TURNS = 24;

/** Whether the player due to move as B would rather be A. */
export const shouldSwap = (position: Position, rules: Rules, budget: Budget): boolean =>
  solve(position, rules, budget).margin < 0;

/** The ways to finish the first turn that leave least to gain, since the other player will take the better side. */
export function fairestOpenings(position: Position, firstPits: readonly Pit[], rules: Rules, budget: Budget): Turn[] {
  const turns: Turn[] = [];
  for (const turn of wholeTurns(position, rules)) {
    if (firstPits.includes(turn.pits[0])) turns.push(turn);
    if (turns.length === MOST_TURNS) break;
  }

  const share = { ...budget, nodes: budget.nodes / turns.length };
  const worths = turns.map(({ position: after }) =>
    after.turn === 'end' ? marginOf(after.board, 'a') : -Math.abs(solve(after, rules, share).margin),
  );
  return turns.filter((_, index) => worths[index] === Math.max(...worths));
}
