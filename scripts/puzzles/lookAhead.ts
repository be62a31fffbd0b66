// The themes that need more than one move to be seen.
import { facing, legalMoves, pitOf, settledFor, stonesInPits } from '../../src/engine/core';
import type { Move } from '../../src/engine/core';
import { valueMoves } from '../../src/engine/solver/core';
import { waysToPlay } from '../../src/engine/turns';
import { biggestCapture, capturedBy, mostCapturedAtOnce } from '../../src/tutor';
import { RULES, appealOf } from './games';
import { endsGame, goesRound, levelBy, rated } from './rating';
import type { Rater } from './rating';

type Turn = readonly Move[];

const firstMoves = (turns: readonly Turn[]): Move[] => turns.map(([first]) => first);
const shortest = (turns: readonly Turn[]): number => Math.min(...turns.map(({ length }) => length));
const canEndGame = (turns: readonly Turn[]): boolean => turns.some((turn) => turn.some(endsGame));
const extraTurnsIn = (moves: readonly Move[]): number => moves.filter(({ summary }) => summary.extraTurn).length;

export const chain: Rater = (position, moves) => {
  if (moves.length < 4 || extraTurnsIn(moves) === 0) return [];
  const turns = [...waysToPlay(position, RULES)];
  const longest = Math.max(...turns.map(extraTurnsIn));
  if (longest < 2 || longest > 7 || canEndGame(turns)) return [];
  const right = firstMoves(turns.filter((turn) => extraTurnsIn(turn) === longest));
  if (longest === 2) return rated(1, right);
  // Some order of extra turns must run dry early.
  const hasTrap = turns.some((turn) => {
    const { before } = turn[turn.length - 1];
    return extraTurnsIn(turn) < longest && extraTurnsIn(legalMoves(before, RULES)) === 0;
  });
  return hasTrap ? rated(longest < 5 ? 2 : 3, right) : [];
};

export const combination: Rater = (position, moves) => {
  const onOffer = Math.max(...moves.map(({ summary }) => summary.captured));
  if (moves.length < 4 || onOffer === 0 || extraTurnsIn(moves) === 0) return [];
  const turns = [...waysToPlay(position, RULES)];
  const right = turns.filter((turn) => capturedBy(turn) > onOffer);
  if (right.length === 0 || canEndGame(turns)) return [];
  // Each extra turn that is needed counts one, and so does having to choose the first.
  const effort = shortest(right) - 1 + (extraTurnsIn(moves) > 1 ? 1 : 0);
  return rated(levelBy(effort, 1, 2), firstMoves(right));
};

export const defend: Rater = (position, moves) => {
  const threats = legalMoves({ ...position, turn: 'b' }, RULES).filter(({ summary }) => summary.captured > 0);
  if (moves.length < 4 || !threats.some(({ summary }) => summary.captured > 2)) return [];
  const turns = [...waysToPlay(position, RULES)];
  if (canEndGame(turns)) return [];
  const after = (turn: Turn): Move['position'] => turn[turn.length - 1].position;
  const right = turns.filter((turn) => mostCapturedAtOnce(after(turn), RULES) === 0);
  // It must not matter whether a capture that follows an extra turn counts.
  if (right.length === 0 || right.some((turn) => biggestCapture(after(turn), RULES))) return [];

  const [first] = firstMoves(right);
  if (shortest(right) > 1) return rated(3, firstMoves(right));
  const movesThePile = threats.every(({ summary }) => facing(summary.last) === first.summary.from);
  const isInTheirRow = threats.every(({ summary }) => summary.sown < 6);
  return rated(movesThePile && isInTheirRow && !goesRound(first) ? 1 : 2, firstMoves(right));
};

export const endgame: Rater = (position, moves) => {
  const left = stonesInPits(position.board);
  const level = levelBy(left, 6, 9);
  if (left > 12 || moves.length < (level === 1 ? 2 : 3)) return [];
  const winning = valueMoves(position, RULES).flatMap(({ pit, margin }) => (margin > 0 ? [pit] : []));
  const right = moves.filter(({ summary }) => winning.includes(pitOf(summary.from)));
  if (right.length !== 1) return [];
  const isOverAtOnce = endsGame(right[0]) || settledFor(right[0].position.board) !== undefined;
  const hasLure = moves.some((move) => appealOf(move) > appealOf(right[0]));
  return isOverAtOnce || (level === 3 && !hasLure) ? [] : rated(level, right);
};
