import { startingPosition, switches, totalStones } from '../../engine';
import type { Board, Rules } from '../../engine';
import type { Words } from '../../i18n';

const totalWith = (stones: number): number => totalStones(startingPosition(stones).board);

/** The stone total, and what is odd about it if these rules would not give it. */
export function tellTotal(t: Words, board: Board, { stones }: Rules): { text: string; isUnusual: boolean } {
  const [count, usual] = [totalStones(board), totalWith(stones)];
  const fitting = switches.stones.find((each) => totalWith(each) === count);
  if (count === usual) return { text: t.referee.total({ count }), isUnusual: false };
  const text = fitting
    ? t.referee.otherTotal({ count, usual, stones: fitting })
    : t.referee.unusualTotal({ count, usual, stones });
  return { text, isUnusual: true };
}
