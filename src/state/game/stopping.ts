// A game that the players ended early has no last move to say so, and so its link does.
import { readChoice, readQuery } from '../../engine/core';
import { canStop, isStopped, replayOf } from './hand';
import type { GameInHand } from './hand';

export const withStop = (query: string, hand: GameInHand): string =>
  isStopped(hand) ? `${query}&stopped=true` : query;

export function saysStopped(search: string): boolean {
  const said = readChoice(readQuery(search), 'stopped', [true, false]);
  return said.ok && said.value === true;
}

/** Ends a game at its last move, if that is asked for and its result is settled there. */
export function stoppedIf<Hand extends GameInHand>(isAsked: boolean | undefined, hand: Hand): Hand {
  const isDue = isAsked && hand.at === hand.game.actions.length && canStop(hand, replayOf(hand));
  return isDue ? { ...hand, hasStopped: true } : hand;
}
