// Searching a turn as one choice. Under relay sowing, a search of one move at a time never sees the end of a long turn.
import { PITS } from '../board';
import type { Pit } from '../board';
import type { Position } from '../position';
import type { Rules } from '../rules';
import { BOARD_BYTES, isRowEmpty, load, pits, searchRulesOf, sow, THEIRS, words } from './boards';
import type { SearchRules } from './boards';
import type { Memory } from './memory';
import { deepen, leadOf, rootOf } from './root';
import type { Budget } from './root';

export interface BestTurn {
  readonly pits: readonly Pit[];
  /** The mover's final store minus the other's, after this turn and best play by both. */
  readonly margin: number;
  /** The margin is proved, and no turn does better. */
  readonly exact: boolean;
  /** False when there were too many turns to list, and this is the best of those that were. */
  readonly isEveryTurn: boolean;
}

/** What the site gives one question: about a second under relay sowing. */
export const TURN_NODES = 1_000_000;

interface Listed {
  readonly pits: readonly Pit[];
  readonly banked: number;
  /** The board that it leaves, in the search's form. */
  readonly board: readonly number[];
  /** It ends the game in the store, so the board is still seen from the mover's side. */
  readonly isOwnBoard: boolean;
}

/** Keeping a turn, and weighing it at each depth, takes about as long as searching this many boards. */
const NODES_PER_TURN = 20;

/** Depth first, so that a list that is cut short still holds long turns. */
function listTurns(searchRules: SearchRules, most: number): Listed[] {
  const turns: Listed[] = [];
  const playOn = (at: number, played: readonly Pit[], before: number): void => {
    const next = at + BOARD_BYTES;
    for (const pit of PITS) {
      if (pits[at + pit - 1] === 0 || turns.length > most) continue;
      const sown = sow(at, pit - 1, searchRules);
      const [banked, isOwnBoard] = [before + (sown >> 1), (sown & 1) === 1];
      const isOver = isRowEmpty(next) || (searchRules.eitherRow && isRowEmpty(next + THEIRS));
      if (isOwnBoard && !isOver) playOn(next, [...played, pit], banked);
      else
        turns.push({
          pits: [...played, pit],
          banked,
          isOwnBoard,
          board: [0, 1, 2, 3].map((word) => words[next / 4 + word]),
        });
    }
  };
  playOn(0, [], 0);
  return turns;
}

export function searchTurns(memory: Memory, position: Position, rules: Rules, budget: Budget): BestTurn {
  const root = rootOf(memory, position, rules, budget);
  const lead = leadOf(position);
  const most = Math.max(budget.nodes / NODES_PER_TURN, PITS.length);
  load(position);
  const turns = listTurns(searchRulesOf(rules), most).sort(
    (one, other) => other.banked - one.banked || one.pits.length - other.pits.length,
  );

  const probe = ({ board, banked, isOwnBoard }: Listed, target: number, depth: number): number => {
    words.set(board);
    const bound = root.search.board(0, root.left - banked, isOwnBoard ? target - banked : banked - target + 1, depth);
    return isOwnBoard ? banked + bound : banked - bound;
  };
  const [fullest, best] = deepen(root, [[turns[0]], turns], probe);
  // A turn that stores more than half of the stones is a sure win, which no guess is worth.
  const isSure = lead + 2 * fullest.choice.banked > root.left;
  const { choice, margin } = isSure && !best.exact ? fullest : best;
  const isEveryTurn = turns.length <= most;
  return { pits: choice.pits, margin: margin + lead, exact: best.exact && isEveryTurn, isEveryTurn };
}
