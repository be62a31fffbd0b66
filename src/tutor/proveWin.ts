import { isOver } from '../engine/core';
import type { Position, Rules } from '../engine/core';
import { writeBook } from './book';
import type { PitValue } from './coach';
import type { Proof } from './making';

/** A longer win is no exercise, and would keep an old tablet waiting. */
const MOST_BOARDS = 1500;

class Unproved extends Error {}

/** Every board of a win by the side to move, if `solve` is exact on each. */
export function proveWin(start: Position, rules: Rules, solve: (position: Position) => PitValue): Proof {
  if (isOver(start, rules)) return 'noWin';
  let boards = 0;
  function exactly(position: Position): PitValue {
    const best = solve(position);
    if (!best.exact || ++boards > MOST_BOARDS) throw new Unproved();
    return best;
  }
  try {
    return exactly(start).margin > 0 ? writeBook(start, rules, exactly) : 'noWin';
  } catch (error) {
    if (error instanceof Unproved) return 'unproved';
    throw error;
  }
}
