import { settledFor, storeOf } from '../engine/core';
import type { Move } from '../engine/core';
import type { BestTurn } from '../engine/solver/core';
import type { Words } from '../i18n';

/** What the reader's turn comes to, and how sure that is. `last` is its last move. */
export function tellWorth(
  t: Words,
  { margin, exact, isEveryTurn }: BestTurn,
  { position: { board }, summary }: Move,
): string {
  const outlook = (['loss', 'tie', 'win'] as const)[Math.sign(margin) + 1];
  const result = t.bestTurn[outlook]({ count: Math.abs(margin) });
  if (exact) return t.bestTurn.exact({ result });
  const isSure = settledFor(board) === summary.mover;
  const worth = isSure ? t.bestTurn.sure({ count: board[storeOf(summary.mover)] }) : t.bestTurn.estimate({ result });
  if (isEveryTurn) return isSure ? `${worth} ${t.bestTurn.unproved()}` : worth;
  return `${worth} ${t.bestTurn.tooMany()}`;
}
