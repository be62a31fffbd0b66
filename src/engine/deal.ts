import { PITS } from './board';
import type { Position } from './position';
import { pick } from './random';

/** A start with `stones` a pit on average, dealt unevenly but the same way to both rows. */
export function shuffledPosition(stones: number, random: () => number): Position {
  // No pit starts empty, unless there are too few stones to be uneven otherwise.
  const least = stones > 1 ? 1 : 0;
  const row: number[] = PITS.map(() => least);
  for (let left = (stones - least) * PITS.length; left > 0; left--) row[pick(PITS, random) - 1]++;
  const isEven = row.every((count) => count === stones);
  return isEven ? shuffledPosition(stones, random) : { board: [...row, 0, ...row, 0], turn: 'a' };
}
