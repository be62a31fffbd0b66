import { formatLink, formatMoves, sideOf } from '../../engine/core';
import type { Person } from '../../engine/core';
import { gameSoFar, replayOf } from '../game/hand';
import type { GameInHand } from '../game/hand';

/** A line as the analysis board reads it: `moves` lead to the board in view, and `then` are the rest. */
export function lineQuery(hand: GameInHand, seat?: Person): string {
  const { game, at, hasStopped } = hand;
  const parts = [
    formatLink(gameSoFar(hand)),
    at < game.actions.length && `then=${formatMoves(game.actions.slice(at))}`,
    hasStopped && 'stopped=true',
    seat && `side=${sideOf(seat, replayOf(hand).swapped)}`,
  ];
  return parts.filter(Boolean).join('&');
}
