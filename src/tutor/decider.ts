import { leaderOf, marginOf, settledFor } from '../engine/core';
import type { Side, Step } from '../engine/core';

/** The moment that won a game. `number` counts the moves from 1. */
export interface Decider {
  readonly kind: 'Sweep' | 'Capture' | 'Lead' | 'Half';
  readonly winner: Side;
  readonly number: number;
  readonly count: number;
}

/**
 * A sweep that turned the game round; or else the winner's biggest capture, if the game would not be won with those
 * stones in the other store; or else the move after which the winner always led, or passed half the stones if they
 * led from the start. A tie has none.
 */
export function deciderOf(steps: readonly Step[]): Decider | undefined {
  const moves = steps.flatMap(({ move }, index) => (move ? { ...move, number: index + 1 } : []));
  const last = moves.at(-1);
  const winner = last && leaderOf(last.position.board);
  if (!last || !winner || winner === 'tie') return undefined;
  const margin = marginOf(last.position.board, winner);

  const sweep = last.summary.ending?.sweep;
  if (sweep?.to === winner && sweep.count >= margin)
    return { kind: 'Sweep', winner, number: last.number, count: sweep.count };
  const [biggest] = moves
    .filter(({ summary }) => summary.mover === winner)
    .sort((one, other) => other.summary.captured - one.summary.captured);
  if (biggest && biggest.summary.captured * 2 >= margin)
    return { kind: 'Capture', winner, number: biggest.number, count: biggest.summary.captured };
  const [overtaking] = moves.filter(({ before }) => marginOf(before.board, winner) <= 0).slice(-1);
  const settling = overtaking?.number === 1 && moves.find(({ position }) => settledFor(position.board) === winner);
  if (settling) return { kind: 'Half', winner, number: settling.number, count: 0 };
  return overtaking && { kind: 'Lead', winner, number: overtaking.number, count: 0 };
}
