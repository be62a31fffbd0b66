import { formatMoves, play, presets, startingPosition } from '../engine/core';
import type { Action, Position } from '../engine/core';
import { bookValues } from '../engine/solver/book';
import { wholeTurns } from '../engine/turns';
import { bestMove } from './proofs';

const rules = presets.standard;

/** B's best whole turn. */
function replyFrom(position: Position): Action[] {
  if (position.turn !== 'b') return [];
  if (!bookValues(position, rules)) throw new Error('The opening book lacks a best reply. Run `npm run openings`.');
  const { pit } = bestMove(position, rules);
  return [{ kind: 'sow', side: 'b', pit }, ...replyFrom(play(position, pit, rules).position)];
}

/** Every first turn of the standard game with its best reply and A's exact margin, best first. */
export const rankedOpenings = [...wholeTurns(startingPosition(rules.stones), rules)]
  .map(({ pits, position }) => ({
    moves: formatMoves(pits.map((pit) => ({ kind: 'sow', side: 'a', pit }))),
    reply: formatMoves(replyFrom(position)),
    margin: 0 - bestMove(position, rules).margin,
  }))
  .sort((one, other) => other.margin - one.margin);
