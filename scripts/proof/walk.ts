import {
  formatPosition,
  legalMoves,
  marginOf,
  play,
  presets,
  startingPosition,
  stonesInPits,
} from '../../src/engine/core';
import type { Pit, Position } from '../../src/engine/core';
import { HAND_OVER } from '../../src/engine/solver/proof';

export const rules = presets.standard;

interface Walker {
  /** A's move on a board that the proof must hold. */
  pitAt(position: Position): Pit;
  /** A's margin on a board that it leaves to the search. */
  handOver(position: Position): number;
  /** Hears the least that A gets from a board of the proof, whatever B does. */
  onMargin?(position: Position, margin: number): void;
}

/** Plays the proof's moves against every reply, visiting each board once. Returns A's margin from the start. */
export function walk(walker: Walker): number {
  const margins = new Map<string, number>();

  function marginFrom(position: Position): number {
    const key = formatPosition(position);
    const margin = margins.get(key) ?? explore(position);
    margins.set(key, margin);
    return margin;
  }

  function explore(position: Position): number {
    if (position.turn === 'end') return marginOf(position.board, 'a');
    if (stonesInPits(position.board) <= HAND_OVER) return walker.handOver(position);
    if (position.turn === 'b') return Math.min(...legalMoves(position, rules).map((move) => marginFrom(move.position)));
    const margin = marginFrom(play(position, walker.pitAt(position), rules).position);
    walker.onMargin?.(position, margin);
    return margin;
  }

  return marginFrom(startingPosition(rules.stones));
}
