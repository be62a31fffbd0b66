// For the build only: the solver's exact answers that a goal carries to the browser.
import { formatPosition, legalMoves } from '../engine/core';
import type { Pit, Position, Rules } from '../engine/core';
import { bestTurn, TURN_NODES, valueMoves } from '../engine/solver/core';
import type { MoveValue } from '../engine/solver/core';
import { writeBook } from '../tutor';
import type { Goal } from '../tutor';
import type { Margins } from '../tutor/book';
import type { Plan } from '../tutor/exercise';

export { valueMoves };

/** The lowest pit of equals, so that a change to the solver changes no reply. */
export const bestMove = (position: Position, rules: Rules): MoveValue =>
  valueMoves(position, rules).reduce((best, next) => (next.margin > best.margin ? next : best));

export const winningGoal = (position: Position, rules: Rules, plan?: Plan): Goal => ({
  kind: 'win',
  book: writeBook(position, rules, bestMove),
  ...(plan && { plan }),
});

function marginsFrom(position: Position, rules: Rules): Margins {
  const values = valueMoves(position, rules).map(({ pit, margin }) => ({ pit, margin }));
  const best = Math.max(...values.map(({ margin }) => margin));
  return legalMoves(position, rules)
    .filter(({ summary }, place) => summary.extraTurn && values[place].margin === best)
    .reduce<Margins>((all, move) => ({ ...all, ...marginsFrom(move.position, rules) }), {
      [formatPosition(position)]: values,
    });
}

export const perfectGoal = (position: Position, rules: Rules): Goal => ({
  kind: 'perfect',
  margins: marginsFrom(position, rules),
});

/** As the best turn's own page finds it. */
export const bestPits = (position: Position, rules: Rules): readonly Pit[] =>
  bestTurn(position, rules, { nodes: TURN_NODES }).pits;
