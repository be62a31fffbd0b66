// Which of a game's moves cost most.
import { replay } from '../../engine/core';
import type { Game, Move, Person } from '../../engine/core';
import { bestMargin } from '../coach';
import { isExact, marginAfter, pieStep } from './valuation';
import type { Valuation } from './valuation';

export interface Slip {
  /** The step's place in the game, from 0. */
  readonly index: number;
  readonly person: Person;
  readonly move: Move;
  /** The mover's margin after the best pit, and after the one played. */
  readonly best: number;
  readonly got: number;
  readonly isProved: boolean;
}

const MOST_POINTS = 3;
/** A smaller estimated loss may be only the search's noise. */
const LEAST_ESTIMATED_LOSS = 4;
/** A smaller loss is worth a child's time only if it is the game's biggest, or changes the result. */
const CLEAR_LOSS = 4;

const lossOf = ({ best, got }: Slip): number => best - got;
const swingOf = ({ best, got }: Slip): number => Math.sign(best) - Math.sign(got);

/** The costliest moves by `people`, in the order played. The biggest loss and the biggest proved one are always there. */
export function slipsIn(game: Game, valuation: Valuation, people: readonly Person[]): Slip[] {
  const { steps } = replay(game);
  const pie = pieStep(game, steps);
  const slips = steps
    .flatMap(({ move, person }, index) => {
      if (!move || index < pie || !people.includes(person)) return [];
      const values = valuation[index];
      return {
        index,
        person,
        move,
        best: bestMargin(values),
        got: marginAfter(move, values),
        isProved: isExact(values),
      };
    })
    .filter((slip) => lossOf(slip) >= (slip.isProved ? 1 : LEAST_ESTIMATED_LOSS))
    .sort((one, other) => lossOf(other) - lossOf(one));
  const clear = slips.filter((slip) => lossOf(slip) >= CLEAR_LOSS || swingOf(slip) > 0);
  const chosen = new Set([
    ...slips.slice(0, 1),
    ...clear.filter(({ isProved }) => isProved).slice(0, 1),
    ...clear.sort((one, other) => swingOf(other) - swingOf(one)),
  ]);
  return [...chosen].slice(0, MOST_POINTS).sort((one, other) => one.index - other.index);
}
