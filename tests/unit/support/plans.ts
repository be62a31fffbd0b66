// What makes an exercise one about hoarding or starving, from the engine and the solver. Each returns its first move.
import { expect } from 'vitest';
import { legalMoves } from '../../../src/engine';
import { valueMoves } from '../../../src/engine/solver';
import { drillFor, solvedAttempt } from '../../../src/tutor';

const stored = ({ before, position }) => position.board[6] - before.board[6];
const feeds = ({ events }) => events.some(({ kind, cell }) => kind === 'drop' && cell > 6);

/** The one winning move stores nothing, and every move that stores the most fails. */
function quietWin(exercise) {
  const values = valueMoves(exercise.position, exercise.rules);
  const moves = legalMoves(exercise.position, exercise.rules);
  const [right, ...others] = moves.filter((_, place) => values[place].margin > 0);
  expect(values.every(({ exact }) => exact)).toBe(true);
  expect([others.length, stored(right), Math.max(...moves.map(stored)) > 0], exercise.id).toEqual([0, 0, true]);
  const { line } = solvedAttempt(drillFor(exercise));
  const { sweep } = line.at(-1).summary.ending;
  expect(sweep.to, exercise.id).toBe('a');
  return { moves, right, sweep, own: line.filter(({ summary }) => summary.mover === 'a') };
}

export function expectHoarding(exercise) {
  const { right, sweep } = quietWin(exercise);
  expect(right.summary.sown, exercise.id).toBeLessThanOrEqual(2);
  expect(sweep.count, exercise.id).toBeGreaterThanOrEqual(5);
  return [right.summary.from];
}

export function expectStarving(exercise) {
  const { moves, right, own } = quietWin(exercise);
  expect(own.some(feeds), exercise.id).toBe(false);
  expect(moves.filter((move) => !feeds(move)).length, exercise.id).toBeGreaterThan(1);
  return [right.summary.from];
}
