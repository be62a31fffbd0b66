// All that the analysis board shows of one position, made to agree with itself.
import { play } from '../move';
import type { Position } from '../position';
import type { Rules } from '../rules';
import { provedMove } from './proof';
import type { Budget, MoveValue } from './root';
import { bestTurn, solve, valueMoves } from './solver';
import type { BestTurn } from './wholeTurn';

export interface Evaluation {
  readonly values: readonly MoveValue[];
  /** No pit's value is above that of its first. */
  readonly turn: BestTurn;
}

/** Each listed turn takes memory, and a twentieth of the nodes are listed. */
const MOST_TURN_NODES = 4_000_000;

/** The best pit, and the best after each extra turn. The tables are still warm, so those cost little. */
function turnFrom({ pit, margin, exact }: MoveValue, position: Position, rules: Rules, nodes: number): BestTurn {
  const move = play(position, pit, rules);
  if (!move.summary.extraTurn) return { pits: [pit], margin, exact, isEveryTurn: true };
  const rest = turnFrom(solve(move.position, rules, { nodes }), move.position, rules, nodes / 2);
  return { pits: [pit, ...rest.pits], margin, exact: exact && rest.exact, isEveryTurn: true };
}

/** No estimate stands above the best turn. */
const agreeing = (values: readonly MoveValue[], turn: BestTurn): Evaluation => ({
  turn,
  values: values.map((value) => {
    if (value.pit === turn.pits[0]) return { ...value, margin: turn.margin, exact: turn.exact };
    return value.margin > turn.margin ? { ...value, margin: turn.margin, exact: false } : value;
  }),
});

export function evaluate(position: Position, rules: Rules, { nodes }: Budget): Evaluation {
  const isRelay = rules.sowing === 'relay';
  const values = valueMoves(position, rules, { nodes: isRelay ? nodes / 4 : nodes });
  const isExact = values.every(({ exact }) => exact);
  const proved = provedMove(position, rules);
  if (proved) return agreeing(values, turnFrom(proved, position, rules, nodes / 4));
  if (isExact || !isRelay) {
    const best = values.reduce((one, other) => (other.margin > one.margin ? other : one));
    return { values, turn: turnFrom({ ...best, exact: isExact }, position, rules, nodes / 4) };
  }
  // A search of whole turns sees the end of a long relay, so estimates of single moves give way to it.
  return agreeing(values, bestTurn(position, rules, { nodes: Math.min(nodes / 2, MOST_TURN_NODES) }));
}
