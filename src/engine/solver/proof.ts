// A best move for the first player against every reply, in the standard game. `npm run proof` checks that it wins.
import { stonesInPits } from '../board';
import type { Pit } from '../board';
import { mirror } from '../position';
import type { Position } from '../position';
import type { Rules } from '../rules';
import { playsAsStandard } from './book';
import entries from './proof.json' with { type: 'json' };
import type { Budget, MoveValue } from './root';

/** For each board: the pit to sow, and the margin that it is sure of. */
export type Proof = Readonly<Record<string, readonly number[] | undefined>>;

/** With this few stones in the pits the proof hands over to the search, which then needs no budget. */
export const HAND_OVER = 30;

/** The mover's pits and store, then the other's. */
export const proofKey = (position: Position): string =>
  (position.turn === 'b' ? mirror(position) : position).board.join('.');

export function provedMove(position: Position, rules: Rules, proof: Proof = entries): MoveValue | undefined {
  const entry = playsAsStandard(rules) ? proof[proofKey(position)] : undefined;
  return entry && { pit: entry[0] as Pit, margin: entry[1], exact: true };
}

/** It is not Infinity, which would let the choice among equal moves depend on earlier questions. */
const NO_LIMIT: Budget = { nodes: Number.MAX_SAFE_INTEGER };

/** The budget for a player who must not let a proved win go. */
export const sureBudget = (position: Position, rules: Rules, nodes: number): Budget =>
  playsAsStandard(rules) && stonesInPits(position.board) <= HAND_OVER ? NO_LIMIT : { nodes };
