// Draws the twins of the lessons' exercises, from casual games under each exercise's own rules.
import type { ExerciseSource } from '../../src/content/authoring';
import { findExercise, findStep } from '../../src/content/exercises';
import { TWIN_KINDS, twinIds } from '../../src/content/twins/ids';
import type { TwinKind } from '../../src/content/twins/ids';
import {
  formatPosition,
  isOver,
  isPitOf,
  leaderOf,
  legalMoves,
  mirror,
  pitOf,
  play,
  settledFor,
  startingPosition,
  stonesInPits,
} from '../../src/engine/core';
import type { Move, Position, Rules } from '../../src/engine/core';
import { seededRandom, shuffled } from '../../src/engine/random';
import { bookValues } from '../../src/engine/solver/book';
import { valueMoves } from '../../src/engine/solver/core';
import type { MoveValue } from '../../src/engine/solver/core';
import { waysToPlay, wholeTurns } from '../../src/engine/turns';
import { mostCapturedAtOnce } from '../../src/tutor';
import { judgeFor } from '../../src/tutor/drills/judges';
import { RULES, playGame } from './games';
import { endsGame } from './rating';

type Find = Pick<ExerciseSource, 'position' | 'goal'>;

/** The moves that a board could be about. For a goal that names no pit, there must be exactly one. */
type Recipe = (moves: readonly Move[], position: Position, rules: Rules) => readonly Move[];

const isLively = ({ board }: Position): boolean => stonesInPits(board) >= 20;
const isShort = ({ summary }: Move): boolean => summary.sown <= 6;
const captures = ({ summary }: Move): boolean => summary.captured > 0;
const repeats = ({ summary }: Move): boolean => summary.extraTurn;
const settles = (move: Move): boolean => settledFor(move.position.board) === 'a';
const underStandardRules = ({ before, summary }: Move): Move => play(before, pitOf(summary.from), RULES);

const extraTurn: Recipe = (moves, position) => {
  const right = moves.filter(repeats);
  return isLively(position) && moves.length >= 5 && right.every(isShort) ? right : [];
};

/** The first move of each way to get more than half this turn, if a capture does it and the game goes on. */
function settling(position: Position): Move[] {
  const turns = [...waysToPlay(position, RULES)].filter((turn) => turn.some(settles));
  return turns.every(([first]) => captures(first) && !endsGame(first)) ? turns.map(([first]) => first) : [];
}

/** The best move, if it is at least two stones better than any other. */
function clearlyBest(moves: readonly Move[], values: readonly MoveValue[]): Move | undefined {
  const best = Math.max(...values.map(({ margin }) => margin));
  const close = moves.filter((_, place) => values[place].margin > best - 2);
  return close.length === 1 ? close[0] : undefined;
}

/** The best turn, if the book leaves no doubt about any move of it. */
function bookTurn(position: Position): Move[] | undefined {
  const values = bookValues(position, RULES);
  const move = values && clearlyBest(legalMoves(position, RULES), values);
  if (!move) return undefined;
  const rest = repeats(move) ? bookTurn(move.position) : [];
  return rest && [move, ...rest];
}

const RECIPES: Record<Exclude<TwinKind, 'pie-choice'>, Recipe> = {
  'landing-on-stones': (moves, position) =>
    moves.filter(
      (move) =>
        isLively(position) && isShort(move) && move.summary.landing === 'occupied' && isPitOf('a', move.summary.last),
    ),
  'opening-move': extraTurn,
  'more-than-half': (moves, position) => (moves.length >= 4 && !moves.some(repeats) ? settling(position) : []),
  // Under other rules, the standard rules must give another answer.
  'empty-capture': (moves, position) =>
    isLively(position) && moves.length >= 4 && mostCapturedAtOnce(position, RULES) === 0 ? moves.filter(captures) : [],
  'leftovers-to-emptier': (moves) =>
    moves.filter(
      (move) =>
        isShort(move) &&
        endsGame(move) &&
        leaderOf(move.position.board) !== leaderOf(underStandardRules(move).position.board),
    ),
  'play-on': (moves, position) =>
    isOver(position, RULES)
      ? []
      : moves.filter((move) => isShort(move) && !endsGame(move) && endsGame(underStandardRules(move))),
  'six-stones': extraTurn,
  'avalanche-move': (moves, position) =>
    moves.filter((move) => isLively(position) && isShort(move) && [1, 2].includes(move.summary.relays)),
  'break-the-habit': (moves, position) => (moves.length >= 3 && moves.some(repeats) ? settling(position) : []),
  // As in the lesson: the extra turn first, and then look again.
  'best-first-turn': (_, position) => {
    const turn = bookTurn(position) ?? [];
    return [2, 3].includes(turn.length) ? [turn[0]] : [];
  },
  'refuse-the-bait': (moves, position) => {
    const baits = moves.filter(captures);
    const costsMore = (bait: Move): boolean =>
      !endsGame(bait) && mostCapturedAtOnce(bait.position, RULES) > bait.summary.captured;
    if (stonesInPits(position.board) > 20 || moves.length < 3 || baits.length !== 1 || !costsMore(baits[0])) return [];
    const values = valueMoves(position, RULES);
    const best = clearlyBest(moves, values);
    const isSafe = best && !captures(best) && !repeats(best) && mostCapturedAtOnce(best.position, RULES) === 0;
    return isSafe && values.some(({ margin }) => margin > 0) ? [best] : [];
  },
  'make-two-threats': (moves, position, rules) => {
    if (moves.length < 4 || moves.some((move) => captures(move) || repeats(move))) return [];
    const goal = { kind: 'twoThreats' } as const;
    const judge = judgeFor({ id: '', position, rules, goal }, goal, 'a');
    return moves.filter((move) => judge.rule(move, 1).result === 'solved');
  },
};

const START = startingPosition(RULES.stones);
const FIRST_TURNS = [...wholeTurns(START, RULES)];

/** The boards after one turn and after two, with A to move. */
const OPENINGS = FIRST_TURNS.flatMap(({ position }) => [
  mirror(position),
  ...[...wholeTurns(position, RULES)].map((reply) => reply.position),
]);

function otherPieChoices(): Find[] {
  const { goal } = findExercise('pie-choice');
  return FIRST_TURNS.filter(({ pits }) => 'opening' in goal && pits.join() !== goal.opening.join()).map(({ pits }) => ({
    position: formatPosition(START),
    goal: { kind: 'pie', opening: pits },
  }));
}

/** No pit is the answer to more than a third, except where few can be: they must empty a row, or be in the book. */
const SHARE_OF_A_PIT: Partial<Record<TwinKind, number>> = { 'play-on': 1, 'best-first-turn': 1 / 2 };

/** A recipe that has found too few boards by then asks for what does not happen. */
const MOST_GAMES = 20_000;

function draw(kind: keyof typeof RECIPES, count: number, taken: Set<string>): Find[] {
  const { rules } = findExercise(kind);
  const { goal } = findStep(kind) as ExerciseSource;
  const random = seededRandom(TWIN_KINDS.indexOf(kind), count);
  const [found, pits]: [Find[], number[]] = [[], []];

  function take(board: Position): boolean {
    const position = formatPosition(board);
    const [move, another] = shuffled(RECIPES[kind](legalMoves(board, rules), board, rules), random);
    if (!move || taken.has(position) || (another && !('pit' in goal))) return false;
    const pit = pitOf(move.summary.from);
    if (pits.filter((each) => each === pit).length >= count * (SHARE_OF_A_PIT[kind] ?? 1 / 3)) return false;
    pits.push(pit);
    taken.add(position);
    found.push({ position, goal: 'pit' in goal ? { ...goal, pit } : goal });
    return true;
  }

  for (let games = 0; found.length < count; games++) {
    if (games === MOST_GAMES) throw new Error(`Too few boards make a twin of "${kind}". Loosen its recipe.`);
    (kind === 'best-first-turn' ? shuffled(OPENINGS, random) : playGame(random, rules)).some(take);
  }
  return shuffled(found, random);
}

/** The twins that `existing` lacks. Their positions are added to `taken`. */
export const drawTwins = (existing: readonly ExerciseSource[], taken: Set<string>): ExerciseSource[] =>
  TWIN_KINDS.flatMap((kind) => {
    const ids = twinIds(kind).filter((id) => existing.every((source) => source.id !== id));
    const finds = kind === 'pie-choice' ? otherPieChoices() : draw(kind, ids.length, taken);
    return ids.map((id, place) => ({ id, ...finds[place], rules: findStep(kind)?.rules }));
  });
