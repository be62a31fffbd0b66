// A first game, in which the reader is A: when each rule first comes up, and an opponent who brings them up.
import { facing, legalMoves, marginOf } from '../engine/core';
import type { Move, Position, Rules } from '../engine/core';
import { threatTo } from './coach';

export type Moment = 'extraTurn' | 'capture' | 'threat' | 'sweep';

function momentsAfter({ position, summary }: Move, rules: Rules, met: readonly unknown[]): Moment[] {
  if (summary.ending) return ['sweep'];
  // A warning means nothing to a reader who has yet to see a capture, or the extra turn that leads to it.
  const { length } = position.turn === 'a' && met.includes('capture') ? threatTo(position, rules) : [];
  const isThreat = length === 1 || (length > 1 && met.includes('extraTurn'));
  const threat: Moment[] = isThreat ? ['threat'] : [];
  if (summary.captured > 0) return ['capture', ...threat];
  return summary.extraTurn ? ['extraTurn', ...threat] : threat;
}

/** For each move, the rule that it is the first to bring up. */
export function momentsIn(moves: readonly Move[], rules: Rules): (Moment | undefined)[] {
  return moves.reduce<(Moment | undefined)[]>(
    (met, move) => [...met, momentsAfter(move, rules, met).find((moment) => !met.includes(moment))],
    [],
  );
}

/** The biggest capture, or else the extra turn nearest the store. */
function chanceIn(position: Position, rules: Rules): Move | undefined {
  const worth = ({ summary }: Move): number => summary.captured + Number(summary.extraTurn);
  return legalMoves(position, rules).reduce<Move | undefined>(
    (best, move) => (worth(move) > 0 && worth(move) >= (best ? worth(best) : 0) ? move : best),
    undefined,
  );
}

/** A move that would bring up a rule that the reader has not met. */
export function newChance(position: Position, rules: Rules, met: readonly unknown[]): Move | undefined {
  return legalMoves(position, rules).findLast(
    ({ summary }) =>
      (summary.captured > 0 && !met.includes('capture')) || (summary.extraTurn && !met.includes('extraTurn')),
  );
}

/** A plain move to suggest: a capture, an extra turn, a threatened pile, or else the pit nearest the store. */
export function plainMove(position: Position, rules: Rules): Move {
  const moves = legalMoves(position, rules);
  const threat = threatTo(position, rules).at(-1)?.summary;
  const rescue = moves.find(({ summary }) => threat && summary.from === facing(threat.last));
  return chanceIn(position, rules) ?? rescue ?? moves[moves.length - 1];
}

/** It takes as little as it can, and leaves the reader whichever rule they have yet to meet. */
export function gentleMove(position: Position, rules: Rules, met: readonly unknown[]): Move {
  const kindness = (move: Move): number => {
    const { captured, extraTurn, ending } = move.summary;
    if (ending) return marginOf(move.position.board, 'a') > 0 ? 0 : -50;
    if (extraTurn) return -5;
    const chance = newChance(move.position, rules, met)?.summary;
    const threatens = met.includes('capture') && !met.includes('threat') && threatTo(move.position, rules).length > 0;
    const worth = chance?.captured ? 8 : 3;
    return (chance ? worth : 0) + (threatens ? 6 : 0) - captured * 10;
  };
  // Of equals the last, which is nearest its store and so shortens the game.
  return legalMoves(position, rules).reduce((best, move) => (kindness(move) >= kindness(best) ? move : best));
}
