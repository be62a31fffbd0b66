import type { Pit } from '../board';
import { legalPits } from '../position';
import { play } from '../move';
import type { Position } from '../position';
import type { Rules } from '../rules';

/** A whole turn, extra turns included, and the position that it leaves. */
export interface Turn {
  readonly pits: readonly Pit[];
  readonly position: Position;
}

/** Every way to finish the mover's turn, shortest first. Under relay sowing there can be millions. */
export function* wholeTurns(start: Position, rules: Rules): Generator<Turn> {
  const unfinished: Turn[] = [{ pits: [], position: start }];
  for (const { pits, position } of unfinished) {
    for (const pit of legalPits(position, rules)) {
      const turn = { pits: [...pits, pit], position: play(position, pit, rules).position };
      if (turn.position.turn === start.turn) unfinished.push(turn);
      else yield turn;
    }
  }
}
