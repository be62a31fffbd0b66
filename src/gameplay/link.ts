// A game that the players ended early has no last move to say so, and so its link does.
import { readChoice, readQuery, replay } from '../engine/core';
import { canStop, gameSoFar, isStopped } from './game';
import type { GameInHand } from './game';

export const withStop = (query: string, hand: GameInHand): string =>
  isStopped(hand) ? `${query}&stopped=true` : query;

export function saysStopped(search: string): boolean {
  const said = readChoice(readQuery(search), 'stopped', [true, false]);
  return said.ok && said.value === true;
}

/** Ends a game at its last move, if that is asked for and its result is settled there. */
export function stoppedIf<Hand extends GameInHand>(isAsked: boolean | undefined, hand: Hand): Hand {
  const isDue = isAsked && hand.at === hand.game.actions.length && canStop(hand, replay(gameSoFar(hand)));
  return isDue ? { ...hand, hasStopped: true } : hand;
}
