// Which questions a teacher's board can answer.
import { legalMoves, otherSide, pitOf, settledFor } from '../engine/core';
import type { Move, Position, Rules } from '../engine/core';
import { waysToPlay } from '../engine/turns';
import type { Book } from './book';
import { readerOf } from './drill';
import type { Goal } from './exercise';
import { isAboutAPit } from './posed';
import type { Posed, Question } from './posed';
import { biggestCapture, longestChain } from './turns';

/** Why a question does not fit a board. */
export type Misfit =
  | ('over' | 'anyPit' | 'tooLong' | 'onlyEnds' | 'noEnd' | 'noSweep' | 'noExtraTurn' | 'noChain')
  | ('noCapture' | 'noBiggest' | 'noThreat' | 'noDefense' | 'noWin' | 'unproved' | 'won');

/** What the solver finds: the winning side's book, or why there is none. */
export type Proof = Book | 'noWin' | 'unproved';

/** For each board of a win. A pupil's device allows more than the teacher's did, so it proves whatever that one has. */
export const NODES_TO_PROVE = { teacher: 100_000, pupil: 1_000_000 };

/** Under relay sowing a turn can go millions of ways, and the tutor looks at them all. */
const MOST_WAYS = 200;

function fewWays(position: Position, rules: Rules): Move[][] | undefined {
  const ways: Move[][] = [];
  for (const way of waysToPlay(position, rules)) if (ways.push(way) > MOST_WAYS) return undefined;
  return ways;
}

function defenseMisfit({ position, rules }: Posed): Misfit | undefined {
  if (rules.capture === 'none') return 'noThreat';
  const theirs = { ...position, turn: otherSide(readerOf(position)) };
  const afters = fewWays(position, rules)?.map((way) => way[way.length - 1].position);
  if (!afters || ![theirs, ...afters].every((each) => fewWays(each, rules))) return 'tooLong';
  if (!biggestCapture(theirs, rules)) return 'noThreat';
  const safe = afters.filter((after) => !biggestCapture(after, rules)).length;
  if (safe === 0) return 'noDefense';
  return safe === afters.length ? 'anyPit' : undefined;
}

function chainMisfit({ position, rules }: Posed): Misfit | undefined {
  if (!fewWays(position, rules)) return 'tooLong';
  return longestChain(position, rules) < 2 ? 'noChain' : undefined;
}

function scoreMisfit(moves: readonly Move[]): Misfit | undefined {
  const ends = moves.flatMap(({ summary }) => summary.ending ?? []);
  if (ends.length === 0) return 'noEnd';
  // With no leftovers there is no wrong score to offer.
  return ends.some(({ leftovers }) => leftovers > 0) ? undefined : 'noSweep';
}

/** Some pits must pass, and some must not. */
function choiceMisfit(passes: readonly boolean[], none: Misfit): Misfit | undefined {
  if (!passes.includes(true)) return none;
  return passes.includes(false) ? undefined : 'anyPit';
}

/** A win needs the solver as well. A question about one pit fits if the `pit` does, or with no `pit` if any does. */
export function misfitOf(posed: Posed): Misfit | undefined {
  const { position, rules, question, pit } = posed;
  const moves = legalMoves(position, rules).filter(({ summary }) => !pit || pitOf(summary.from) === pit);
  const captures = moves.map(({ summary }) => summary.captured);
  if (moves.length === 0) return 'over';
  const misfits: Record<Question, () => Misfit | undefined> = {
    landing: () => undefined,
    outcome: () => (moves.every(({ summary }) => summary.ending) ? 'onlyEnds' : undefined),
    extraTurn: () =>
      choiceMisfit(
        moves.map(({ summary }) => summary.extraTurn),
        'noExtraTurn',
      ),
    capture: () => choiceMisfit(captures.map(Boolean), 'noCapture'),
    biggest: () => (new Set(captures.filter(Boolean)).size > 1 ? undefined : 'noBiggest'),
    chain: () => chainMisfit(posed),
    defend: () => defenseMisfit(posed),
    score: () => scoreMisfit(moves),
    win: () => (settledFor(position.board) === position.turn ? 'won' : undefined),
  };
  return misfits[question]();
}

/** Nothing, if it has no answer. */
export function goalOf(posed: Posed, proof?: Proof): Goal | undefined {
  const { question, pit } = posed;
  if (misfitOf(posed)) return undefined;
  if (isAboutAPit(question)) return pit && { kind: question, pit };
  if (question === 'win') return typeof proof === 'object' ? { kind: question, book: proof } : undefined;
  return { kind: question };
}
