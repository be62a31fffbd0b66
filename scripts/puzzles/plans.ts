// The themes of the "Beat your friends" lessons.
import { isPitOf, legalMoves, presets, stonesInPits, stonesInRow } from '../../src/engine/core';
import type { Move, Position } from '../../src/engine/core';
import { valueMoves } from '../../src/engine/solver/core';
import { winningGoal } from '../../src/content/proofs';
import { drillFor, solvedAttempt } from '../../src/tutor';
import { RULES, appealOf } from './games';
import { levelBy, rated } from './rating';
import type { Rater } from './rating';

/** A puzzle is played out, so its answers are downloaded and its moves are tapped. */
const MOST_ANSWERS = 90;
const MOST_TAPS = 9;

const staysHome = ({ summary }: Move): boolean => summary.from + summary.sown < 6 && summary.captured === 0;
const feeds = ({ events }: Move): boolean => events.some((event) => event.kind === 'drop' && isPitOf('b', event.cell));

/** The one winning move, if it stores nothing while another would. */
function quietWin(position: Position, moves: readonly Move[]): Move | undefined {
  if (moves.length < 3 || !moves.some(staysHome) || !moves.some(feeds)) return undefined;
  const values = valueMoves(position, RULES);
  const [right, another] = moves.filter((_, place) => values[place].margin > 0);
  return right && !another && staysHome(right) && moves.some((move) => appealOf(move) > appealOf(right))
    ? right
    : undefined;
}

/** A's moves as "Show me" plays them, and what A sweeps at the end. */
function lineOf(position: Position): { own: Move[]; swept: number } {
  const goal = winningGoal(position, RULES);
  const isSmall = 'book' in goal && Object.keys(goal.book).length <= MOST_ANSWERS;
  const line = (isSmall && solvedAttempt(drillFor({ id: '', position, rules: RULES, goal }))?.line) || [];
  const own = line.filter(({ summary }) => summary.mover === 'a');
  const sweep = line.at(-1)?.summary.ending?.sweep;
  return { own, swept: sweep?.to === 'a' && own.length <= MOST_TAPS ? sweep.count : 0 };
}

export const hoard: Rater = (position, moves) => {
  if (stonesInPits(position.board) > 20 || stonesInRow(position.board, 'a') < 6) return [];
  const right = quietWin(position, moves);
  if (!right || right.summary.sown > 2 || !moves.some(({ summary }) => summary.sown >= 4)) return [];
  const { own, swept } = lineOf(position);
  return swept >= 5 ? rated(levelBy(own.length, 2, 4), [right]) : [];
};

/** Another move that gives nothing away must fail too, so that spare moves have to be counted. */
export const starve: Rater = (position, moves) => {
  if (stonesInPits(position.board) > 16 || stonesInRow(position.board, 'b') > 4) return [];
  const right = moves.filter((move) => !feeds(move)).length > 1 && quietWin(position, moves);
  if (!right) return [];
  const { own, swept } = lineOf(position);
  if (swept === 0 || own.length < 2 || own.some(feeds)) return [];
  return rated(levelBy(own.length, 2, 4), [right]);
};

/** Nobody follows more handfuls than this in their head. */
const MOST_RELAYS = 3;
const LONGEST_CHAIN = 4;

/** The longest runs of extra turns from a move. The search stops one past the longest that a puzzle may have. */
function chainsFrom(move: Move, room = LONGEST_CHAIN): Move[][] {
  if (!move.summary.extraTurn) return [];
  const next =
    room > 0 ? legalMoves(move.position, presets.avalanche).flatMap((each) => chainsFrom(each, room - 1)) : [];
  return next.length > 0 ? next.map((rest) => [move, ...rest]) : [[move]];
}

export const avalanche: Rater = (position) => {
  const moves = legalMoves(position, presets.avalanche);
  if (moves.length < 4 || moves.some(({ summary }) => summary.relays > 2 * MOST_RELAYS || summary.ending)) return [];
  const chains = moves.flatMap((move) => chainsFrom(move));
  const longest = Math.max(0, ...chains.map(({ length }) => length));
  const right = chains.filter(({ length }) => length === longest);
  const isFair = right.every(
    (chain) => chain[0].summary.relays > 0 && chain.every(({ summary }) => summary.relays <= MOST_RELAYS),
  );
  if (!isFair || longest > LONGEST_CHAIN) return [];
  return rated(
    levelBy(longest, 1, 2),
    right.map(([first]) => first),
  );
};
