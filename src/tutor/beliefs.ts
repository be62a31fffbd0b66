// A learner who answers every question as if one mistake were the rule. With no mistake, they know the standard rules.
import {
  cellOf,
  differingSwitches,
  facing,
  isPitOf,
  isStore,
  legalPits,
  otherSide,
  presets,
  stonesInRow,
  storeOf,
} from '../engine/core';
import type { Board, Cell, Pit, Position, Side } from '../engine/core';
import { readerOf } from './drill';
import type { Choice, Drill, Guess } from './drill';
import { drillFor } from './drills';
import type { Exercise, QuizGoal } from './exercise';
import { believedRoute } from './misconceptions';
import type { Mistake } from './mistakes';
import { noTries, respond } from './tries';
import type { Tries } from './tries';

/** What the learner expects of a move. */
export interface Imagined {
  readonly from: Cell;
  readonly route: readonly Cell[];
  readonly captured: number;
  readonly goesAgain: boolean;
  /** The final stores, if the game ends. */
  readonly score?: { readonly mine: number; readonly theirs: number };
}

function capturesAt(last: Cell, board: Board, mover: Side, belief?: Mistake): boolean {
  if (isStore(last) || belief === 'missedCapture') return false;
  return (
    (isPitOf(mover, last) || belief === 'capturedOnTheirSide') &&
    (board[last] === 1 || belief === 'pitNotEmpty') &&
    (board[facing(last)] > 0 || belief === 'nothingFacing')
  );
}

function scoreOf(board: Board, mover: Side, belief?: Mistake): Imagined['score'] {
  const [myRow, theirRow] = [mover, otherSide(mover)].map((side) => stonesInRow(board, side));
  if ((myRow > 0 && theirRow > 0) || belief === 'missedEnd') return undefined;
  const [mine, theirs] = [board[storeOf(mover)], board[storeOf(otherSide(mover))]];
  if (belief === 'forgotSweep') return { mine, theirs };
  if (belief === 'gaveLeftoversAway') return { mine: mine + theirRow, theirs: theirs + myRow };
  return { mine: mine + myRow, theirs: theirs + theirRow };
}

export function imagine(position: Position, pit: Pit, belief?: Mistake): Imagined {
  const mover = readerOf(position);
  const [from, store, board] = [cellOf(mover, pit), storeOf(mover), [...position.board]];
  const route = believedRoute(from, board[from], belief);
  const last = route[route.length - 1];
  board[from] = 0;
  for (const cell of route) board[cell]++;

  const captured = capturesAt(last, board, mover, belief) ? board[last] + board[facing(last)] : 0;
  const alsoRepeats: Partial<Record<Mistake, boolean>> = {
    passedStore: route.includes(store),
    repeatsAnywhere: board[last] > 1,
    repeatsAfterCapture: captured > 0,
  };
  const goesAgain = last === store ? belief !== 'missedExtraTurn' : Boolean(belief && alsoRepeats[belief]);
  if (captured > 0) [board[last], board[facing(last)], board[store]] = [0, 0, board[store] + captured];
  const score = scoreOf(board, mover, belief);
  return { from, route, captured, goesAgain: goesAgain && !score, score };
}

function choiceFor(kind: QuizGoal['kind'], { captured, goesAgain, score }: Imagined): Choice | undefined {
  switch (kind) {
    case 'outcome':
      if (goesAgain) return { code: 'extraTurn' };
      return { code: captured > 0 ? 'capture' : 'turnEnds' };
    case 'nextTurn':
      if (goesAgain) return { code: 'meAgain' };
      return { code: score ? 'gameOver' : 'opponent' };
    case 'winner':
      return score && { code: (['theyWin', 'tie', 'iWin'] as const)[Math.sign(score.mine - score.theirs) + 1] };
    case 'score':
      return score && { code: 'score', ...score };
  }
}

function choosing({ choices }: Drill, wanted?: Choice): Guess[] {
  const choice = choices.findIndex((each) => JSON.stringify(each) === JSON.stringify(wanted));
  return choice < 0 ? [] : [{ choice }];
}

const tapping = (cells: readonly Cell[]): Guess[] => cells.map((cell) => ({ cell }));

/** Asked to find a move, they take the first extra turn or the biggest capture that they believe in. */
function finding({ position, rules, goal }: Exercise, drill: Drill, belief?: Mistake): Guess[] {
  const moves = legalPits(position, rules).map((pit) => imagine(position, pit, belief));
  const found =
    goal.kind === 'extraTurn'
      ? moves.find(({ goesAgain }) => goesAgain)
      : moves.filter(({ captured }) => captured > 0).sort((one, other) => other.captured - one.captured)[0];
  return found ? [{ cell: found.from }] : choosing(drill, { code: 'none' });
}

function settingUp({ position, goal }: Exercise, drill: Drill, belief?: Mistake): Guess[] {
  const [reader, other] = [readerOf(position), otherSide(readerOf(position))];
  if (goal.kind === 'fill' && belief === 'filledStore') return tapping([storeOf(reader)]);
  if (goal.kind === 'ownStore' && belief === 'wrongStore') return tapping([storeOf(other)]);
  if (goal.kind === 'facingPit' && belief === 'wrongFacing') return tapping([cellOf(other, goal.pit)]);
  return drill.solution() ?? [];
}

function guessesFor(exercise: Exercise, drill: Drill, belief?: Mistake): Guess[] {
  const { position, goal } = exercise;
  if (['fill', 'ownStore', 'facingPit'].includes(goal.kind)) return settingUp(exercise, drill, belief);
  if (['extraTurn', 'capture', 'captureOrNone', 'biggest'].includes(goal.kind)) return finding(exercise, drill, belief);
  if (!('pit' in goal)) return [];
  const move = imagine(position, goal.pit, belief);
  if (goal.kind === 'sow') return tapping([move.from, ...move.route]);
  if (goal.kind === 'landing') return tapping(move.route.slice(-1));
  return choosing(drill, choiceFor(goal.kind as QuizGoal['kind'], move));
}

/** Their first try. It stays open where the belief gives no answer: under other rules, or where it takes a plan. */
export function tryAs(exercise: Exercise, belief?: Mistake): Tries {
  const drill = drillFor(exercise);
  const isStandard = differingSwitches(exercise.rules, presets.standard).every((name) => name === 'stones');
  return (isStandard ? guessesFor(exercise, drill, belief) : []).reduce(
    (tries, guess) => (tries.attempt.result === 'open' ? respond(drill, tries, guess) : tries),
    noTries(drill),
  );
}

/** Whoever holds this mistake gets the exercise wrong. */
export const shows = (exercise: Exercise, mistake: Mistake): boolean =>
  tryAs(exercise, mistake).attempt.result === 'missed';
