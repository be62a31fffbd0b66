// How each opponent weighs a move. The lower ones go wrong as learners do: by habit, and by not looking.
import { otherSide, pitOf, stonesInRow } from '../board';
import type { Pit } from '../board';
import { legalMoves } from '../move';
import type { Move } from '../move';
import type { Position } from '../position';
import { pick } from '../random';
import type { Rules } from '../rules';
import { sureBudget } from './proof';
import { bookless, solve, valueMoves } from './solver';

export interface Choosing {
  readonly rules: Rules;
  readonly random: () => number;
  /** Of a full search. */
  readonly nodes: number;
}

/** Picks one of the moves that are open to it. */
export type Style = (moves: readonly Move[], choosing: Choosing) => Move;

function mostWorth(moves: readonly Move[], worthOf: (move: Move) => number): Move {
  const worths = moves.map(worthOf);
  return moves[worths.indexOf(Math.max(...worths))];
}

/** The most that the side to move could capture with one move. */
const mostInReach = (position: Position, rules: Rules): number =>
  Math.max(0, ...legalMoves(position, rules).map(({ summary }) => summary.captured));

interface Attention {
  /** It does not count out a pile bigger than this, or follow a relay. */
  readonly countsTo: number;
  /** How often it remembers to look for each. */
  readonly extraTurns: number;
  readonly captures: number;
  readonly threats: number;
}

/** When it sees nothing better, a learner likes a big handful. */
export const learner =
  (attention: Attention): Style =>
  (moves, { rules, random }) => {
    const [extraTurns, captures, threats] = [attention.extraTurns, attention.captures, attention.threats].map(
      (often) => random() < often,
    );
    return mostWorth(moves, ({ position, summary: { from, sown, relays, extraTurn, captured } }) => {
      const isCounted = relays === 0 && sown <= attention.countsTo;
      const habit = Math.min(sown, 8) / 14 + random();
      const taken = captures ? captured : 0;
      const worth = extraTurn && extraTurns ? 3 + pitOf(from) / 2 : taken;
      const gain = isCounted ? worth : 0;
      return habit + gain - (threats && !extraTurn ? mostInReach(position, rules) : 0);
    });
  };

interface Foresight {
  readonly turns: number;
  /** Its share of a full search. */
  readonly share: number;
  /** It misjudges each move by up to this many stones, so that its games differ. */
  readonly blur: number;
  /** What it likes in a move, beyond the stones that it foresees. */
  readonly taste?: (move: Move, rules: Rules) => number;
}

export const planner =
  ({ turns, share, blur, taste }: Foresight): Style =>
  (moves, { rules, random, nodes }) => {
    const values = bookless.valueMoves(moves[0].before, rules, { turns, nodes: nodes * share });
    return mostWorth(moves, (move) => {
      const margin = values.find(({ pit }) => pit === pitOf(move.summary.from))?.margin ?? 0;
      return margin + blur * random() + (taste?.(move, rules) ?? 0);
    });
  };

export const hoarding = ({ position, summary }: Move): number => stonesInRow(position.board, summary.mover) / 3;

/** It would capture next, if the other side let it. */
export const threatening = ({ position, summary }: Move, rules: Rules): number =>
  position.turn === otherSide(summary.mover) && mostInReach({ ...position, turn: summary.mover }, rules) > 2 ? 1.5 : 0;

/** The proof and the opening book, and then as far as its nodes allow. */
export const master: Style = (moves, { rules, nodes }) => {
  const [{ before }] = moves;
  const { pit } = solve(before, rules, sureBudget(before, rules, nodes));
  return mostWorth(moves, ({ summary }) => Number(pitOf(summary.from) === pit));
};

/** While it is losing anyway, a defender gives up this many stones to make the next game different. */
const VARIETY = 2;

/** The top rung against someone who is practicing a win, and must not get there by learning one game. */
export function variedDefense(position: Position, { rules, random, nodes }: Choosing): Pit {
  const values = valueMoves(position, rules, sureBudget(position, rules, nodes));
  const best = Math.max(...values.map(({ margin }) => margin));
  const least = best < 0 ? best - VARIETY : best;
  return pick(
    values.filter(({ margin }) => margin >= least),
    random,
  ).pit;
}
