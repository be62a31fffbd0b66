import { isStartingBoard, legalMoves, marginOf, pitOf, replay, sideOf, stonesInPits } from '../engine/core';
import type { Game, Move, Person, Pit, Rules, Step } from '../engine/core';
import { wholeTurns } from '../engine/turns';
import { advise, bestMargin, captureInSight } from './coach';
import type { PitValue } from './coach';
import type { Exercise, Goal } from './exercise';
import { biggestCapture, capturedBy } from './turns';

/** For each step of a game, the value of every pit that could have been sown. A swap has none. */
export type Valuation = readonly (readonly PitValue[])[];

/** How far one person is ahead at the end, if both play their best from here. */
export interface Balance {
  readonly margin: number;
  readonly exact: boolean;
}

export type Theme = 'missedCapture' | 'allowedCapture' | 'extraTurn' | 'endgame' | 'strategy';

export interface TurningPoint {
  /** The step's place in the game, from 0. */
  readonly index: number;
  readonly person: Person;
  readonly move: Move;
  readonly better: Move;
  readonly theme: Theme;
  /** The mover's margin after the best pit, and after the one played. */
  readonly best: number;
  readonly got: number;
  readonly isProved: boolean;
  /** The capture that was missed or allowed. */
  readonly capture?: Move;
  readonly exercise: Exercise;
}

const MOST_POINTS = 2;
/** A move that still wins by this much is never faulted. */
const SAFE_LEAD = 6;
/** A smaller estimated loss may be only the search's noise. */
const LEAST_ESTIMATED_LOSS = 4;
const ENDGAME_STONES = 14;

export const isExact = (values: readonly PitValue[]): boolean => values.every(({ exact }) => exact);

export const marginAfter = ({ summary }: Move, values: readonly PitValue[]): number =>
  bestMargin(values.filter(({ pit }) => pit === pitOf(summary.from)));

export const bestPits = (values: readonly PitValue[]): Pit[] =>
  values.filter(({ margin }) => margin === bestMargin(values)).map(({ pit }) => pit);

/** The step at which the swap was taken or refused, or -1. The search values the moves before it as if there were none. */
export function pieStep({ rules, start }: Game, steps: readonly Step[]): number {
  return rules.pie && isStartingBoard(start) ? steps.findIndex(({ person }) => person === 'second') : -1;
}

/** The balance of a game that is finished or was stopped, for `viewer`: at the start, then after each step. */
export function balancesOf(game: Game, valuation: Valuation, viewer: Person): Balance[] {
  const { steps, position, swapped } = replay(game);
  const isOver = position.turn === 'end';
  const balances: Balance[] = [{ margin: marginOf(position.board, sideOf(viewer, swapped)), exact: isOver }];
  const pie = pieStep(game, steps);
  for (let index = steps.length - 1; index >= 0; index--) {
    const { move, person } = steps[index];
    const values = valuation[move ? index : index + 1];
    if (index < pie) {
      balances.unshift({ ...balances[0], exact: false });
    } else {
      // Whoever may swap takes the better side.
      const margin = index === pie ? Math.abs(bestMargin(values)) : bestMargin(values);
      const seen = (lead: number): Balance => ({ margin: person === viewer ? lead : 0 - lead, exact: isExact(values) });
      // A proof of this move also proves the board that it left, even if the search from there ran out.
      if (move && (isExact(values) || (!isOver && index === steps.length - 1)))
        balances[0] = seen(marginAfter(move, values));
      balances.unshift(seen(margin));
    }
  }
  return balances;
}

/** The moves from a step to the end of its turn. */
export function turnFrom(steps: readonly Step[], index: number): Move[] {
  const move = steps.at(index)?.move;
  return move ? [move, ...(move.summary.extraTurn ? turnFrom(steps, index + 1) : [])] : [];
}

function themeOf(turn: Move[], reply: Move[], better: Move, rules: Rules): { theme: Theme; capture?: Move } {
  const { captured, extraTurn } = better.summary;
  if (captured > capturedBy(turn) + 1) return { theme: 'missedCapture', capture: better };
  const stillOpen = extraTurn ? Infinity : capturedBy(captureInSight(better.position, rules));
  if (turn.length === 1 && capturedBy(reply) > stillOpen + 1) return { theme: 'allowedCapture', capture: reply.at(-1) };
  if (extraTurn && !turn[0].summary.extraTurn) return { theme: 'extraTurn' };
  return { theme: stonesInPits(better.before.board) <= ENDGAME_STONES ? 'endgame' : 'strategy' };
}

/** A goal in the lesson's own terms where only the best moves meet it. */
function goalFor(theme: Theme, better: Move, values: readonly PitValue[], rules: Rules): Goal {
  const pits = bestPits(values);
  const captures = legalMoves(better.before, rules).filter(({ summary }) => summary.captured > 0);
  if (theme === 'missedCapture' && captures.every(({ summary }) => pits.includes(pitOf(summary.from))))
    return { kind: 'capture' };
  // Judging a defense tries every whole turn, which relay sowing has too many of. Its hints speak of the reader's pile.
  const isDefensible = rules.sowing === 'single' && rules.capture !== 'either-side';
  if (theme === 'allowedCapture' && isDefensible && !biggestCapture(better.position, rules)) {
    const safe = [...wholeTurns(better.before, rules)].filter(({ position }) => !biggestCapture(position, rules));
    if (safe.every((turn) => pits.includes(turn.pits[0]))) return { kind: 'defend' };
  }
  return { kind: 'best', pits };
}

/** The moves by `people` that cost most, in the order played. One that changed the result comes before a bigger loss. */
export function turningPoints(game: Game, valuation: Valuation, people: readonly Person[]): TurningPoint[] {
  const { rules } = game;
  const { steps } = replay(game);
  const pie = pieStep(game, steps);

  const slips = steps.flatMap(({ move, person }, index) => {
    if (!move || index < pie || !people.includes(person)) return [];
    const values = valuation[index];
    const best = bestMargin(values);
    const got = marginAfter(move, values);
    const isProved = isExact(values);
    const isSlip = got < SAFE_LEAD && best - got >= (isProved ? 1 : LEAST_ESTIMATED_LOSS);
    return isSlip ? [{ index, person, move, best, got, isProved }] : [];
  });
  const swing = ({ best, got }: { best: number; got: number }): number => Math.sign(best) - Math.sign(got);

  return slips
    .sort((one, other) => swing(other) - swing(one) || other.best - other.got - (one.best - one.got))
    .slice(0, MOST_POINTS)
    .sort((one, other) => one.index - other.index)
    .map((slip) => {
      const { index, move } = slip;
      const better = advise(move.before, rules, valuation[index]).move;
      const turn = turnFrom(steps, index);
      const { theme, capture } = themeOf(turn, turnFrom(steps, index + turn.length), better, rules);
      const goal = goalFor(theme, better, valuation[index], rules);
      const exercise = { id: `retry-${index + 1}`, position: move.before, rules, goal };
      return { ...slip, better, theme, capture, exercise };
    });
}
