import { facing, legalMoves, otherSide, play } from '../engine/core';
import type { Move, Pit, Position, Rules } from '../engine/core';
import { capturedBy } from './turns';

/** What a search makes of one pit: the mover's final store minus the other's. */
export interface PitValue {
  readonly pit: Pit;
  readonly margin: number;
  readonly exact: boolean;
}

export type Reason = 'capture' | 'extraTurn' | 'rescue' | 'block' | 'onlyMove' | 'goOut' | 'staySafe' | 'lookAhead';

export interface Advice {
  readonly move: Move;
  readonly reason: Reason;
  /** The capture that the move prevents. */
  readonly threat?: Move;
  /** The mover's margin with perfect play. Absent when the search was not exact. */
  readonly proved?: number;
  /** The pie rule is on offer, and the other side looks better than any pit. */
  readonly shouldSwap: boolean;
}

/** Relay sowing has millions of ways to play one turn, and a learner can follow only a few moves. */
const MOVES_FORESEEN = 3;

/** The mover's biggest capture, with any extra turns that lead up to it. Empty if there is none in sight. */
export function captureInSight(position: Position, rules: Rules, moves = MOVES_FORESEEN): Move[] {
  if (moves === 0 || rules.capture === 'none') return [];
  return legalMoves(position, rules)
    .map((move) => [move, ...(move.summary.extraTurn ? captureInSight(move.position, rules, moves - 1) : [])])
    .reduce((best, turn) => ((capturedBy(turn) - capturedBy(best) || best.length - turn.length) > 0 ? turn : best), []);
}

/** How the other side would capture, if it were their turn. A lone empty capture is no threat. */
export function threatTo(position: Position, rules: Rules): Move[] {
  if (position.turn === 'end') return [];
  const turn = captureInSight({ ...position, turn: otherSide(position.turn) }, rules);
  return turn.at(-1)?.summary.taken ? turn : [];
}

export const bestMargin = (values: readonly PitValue[]): number => Math.max(...values.map(({ margin }) => margin));

function reasonFor(move: Move, rules: Rules, threat?: Move): Reason {
  const { captured, extraTurn, ending, from } = move.summary;
  if (captured > 0) return 'capture';
  if (extraTurn) return 'extraTurn';
  const moves = legalMoves(move.before, rules);
  if (moves.length === 1) return 'onlyMove';
  if (ending) return 'goOut';

  const isSafe = ({ position, summary }: Move): boolean =>
    summary.extraTurn || capturedBy(captureInSight(position, rules)) === 0;
  if (!isSafe(move)) return 'lookAhead';
  if (threat) return from === facing(threat.summary.last) ? 'rescue' : 'block';
  return moves.every(isSafe) ? 'lookAhead' : 'staySafe';
}

const PLAINEST_FIRST: readonly Reason[] = ['capture', 'extraTurn', 'rescue', 'block', 'goOut', 'staySafe', 'lookAhead'];

/** Of the pits that the search likes best, the one with the plainest reason. */
export function advise(position: Position, rules: Rules, values: readonly PitValue[], canSwap = false): Advice {
  const best = bestMargin(values);
  const threat = threatTo(position, rules).at(-1);
  const [{ move, reason }] = values
    .filter(({ margin }) => margin === best)
    .map(({ pit }) => play(position, pit, rules))
    .map((move) => ({ move, reason: reasonFor(move, rules, threat) }))
    .sort((one, other) => PLAINEST_FIRST.indexOf(one.reason) - PLAINEST_FIRST.indexOf(other.reason));
  return {
    move,
    reason,
    threat: reason === 'rescue' || reason === 'block' ? threat : undefined,
    proved: values.every(({ exact }) => exact) ? best : undefined,
    shouldSwap: canSwap && best < 0,
  };
}
