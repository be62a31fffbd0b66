// The themes that are answered with one tap.
import { facing, isPitOf, pitOf, rowOf } from '../../src/engine/core';
import type { Board, Cell, Move } from '../../src/engine/core';
import { waysToPlay } from '../../src/engine/turns';
import { capturedBy } from '../../src/tutor';
import { RULES } from './games';
import { NONE, endsGame, goesRound, levelIf, rated } from './rating';
import type { Rater } from './rating';

const captures = ({ summary }: Move): boolean => summary.captured > 0;

/** A's empty pits that face stones: what the eye goes to. */
const targetsOn = (board: Board): Cell[] => rowOf('a').filter((cell) => board[cell] === 0 && board[facing(cell)] > 0);

/** The last stone falls in an empty pit, but it faces nothing or is on the wrong side. */
function breaksOneRule({ summary: { landing, held, last }, position }: Move): boolean {
  return landing === 'nothing-facing' || (landing === 'their-side' && held === 0 && position.board[facing(last)] > 0);
}

/** A miscount of one would make it a capture. */
function missesByOne({ before, summary: { landing, last } }: Move): boolean {
  return landing === 'occupied' && targetsOn(before.board).some((cell) => Math.abs(cell - last) === 1);
}

const tempts = (move: Move): boolean => breaksOneRule(move) || missesByOne(move);

/** Enough pits to choose from, and no sweep to muddle the count. */
const isFair = (moves: readonly Move[]): boolean => moves.length >= 4 && !moves.some(endsGame);

export const landing: Rater = (_, moves) =>
  (isFair(moves) ? moves : [])
    .filter(({ summary }) => summary.sown > 1)
    .map((move) => {
      const { from, last } = move.summary;
      return {
        level: levelIf({ isHard: goesRound(move), isMiddling: isPitOf('b', last) }),
        answer: String(last),
        pit: pitOf(from),
      };
    });

export const capture: Rater = ({ board }, moves) => {
  const right = moves.filter(captures);
  if (!isFair(moves) || right.length !== 1) return [];
  // With one big pile there would be nothing to count.
  const bigPiles = moves.filter(({ summary }) => summary.sown >= 7).length;
  if (goesRound(right[0])) return rated(bigPiles > 1 ? 3 : undefined, right);
  if (moves.some(tempts)) return rated(targetsOn(board).length > 1 ? 2 : undefined, right);
  return rated(right[0].summary.sown <= 3 ? 1 : undefined, right);
};

export const biggest: Rater = ({ board }, moves) => {
  const offers = moves.filter(captures).sort((one, other) => other.summary.captured - one.summary.captured);
  if (!isFair(moves) || offers.length < 2) return [];
  const [most, next] = offers.map(({ summary }) => summary.captured);
  if (most === next) return [];
  const hasLure = targetsOn(board).some((cell) => board[facing(cell)] >= most);
  const isPlain = offers.length === 2 && most - next > 1 && !hasLure;
  return rated(levelIf({ isHard: offers.some(goesRound), isMiddling: !isPlain }), [offers[0]]);
};

/** Puzzles with a capture and without one pass the same tests, so that they look alike. */
export const nearMiss: Rater = (position, moves) => {
  const right = moves.filter(captures);
  const traps = moves.filter(tempts);
  if (!isFair(moves) || targetsOn(position.board).length === 0 || !moves.some(breaksOneRule)) return [];
  // Someone who sees a capture after an extra turn must not be told that there is none.
  if ([...waysToPlay(position, RULES)].some((turn) => turn.length > 1 && capturedBy(turn) > 0)) return [];
  const hasLongCount = [...right, ...traps].some(goesRound);
  if (hasLongCount ? traps.length < 2 : moves.some(goesRound)) return [];
  const level = levelIf({ isHard: hasLongCount, isMiddling: traps.length > 1 });
  return right.length === 0 ? [{ level, answer: NONE }] : rated(level, right);
};
