import { pitOf } from './board';
import type { Pit } from './board';
import { legalMoves, play } from './move';
import type { Move } from './move';
import type { Position } from './position';
import type { Rules } from './rules';

/** A whole turn, extra turns included, and the position that it leaves. */
export interface Turn {
  readonly pits: readonly Pit[];
  readonly position: Position;
}

/** The moves of every way to finish the mover's turn, shortest first. Under relay sowing there can be millions. */
export function* waysToPlay(start: Position, rules: Rules): Generator<Move[]> {
  for (let unfinished: Move[][] = [[]]; unfinished.length > 0;) {
    const longer: Move[][] = [];
    for (const moves of unfinished) {
      for (const move of legalMoves(moves.at(-1)?.position ?? start, rules)) {
        if (move.summary.extraTurn) longer.push([...moves, move]);
        else yield [...moves, move];
      }
    }
    unfinished = longer;
  }
}

/** The same ways, as the package gives them. */
export function* wholeTurns(start: Position, rules: Rules): Generator<Turn> {
  for (const moves of waysToPlay(start, rules)) {
    yield { pits: moves.map(({ summary }) => pitOf(summary.from)), position: moves[moves.length - 1].position };
  }
}

/** The moves of some pits, played one after another. */
export function playPits(start: Position, pits: readonly Pit[], rules: Rules): Move[] {
  return pits.reduce<Move[]>((moves, pit) => [...moves, play(moves.at(-1)?.position ?? start, pit, rules)], []);
}
