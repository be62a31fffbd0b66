import { settledFor, storeOf } from '../engine/core';
import type { Move } from '../engine/core';
import type { BestTurn } from '../engine/solver/core';
import type { Words } from '../i18n';
import type { Players } from './players';

/** How the game ends, for a margin of the mover's. */
function tellOutlook(t: Words, margin: number, { summary: { mover } }: Move, players: Players): string {
  const count = Math.abs(margin);
  if (margin === 0) return t.bestTurn.tie();
  if (players[mover].isReader) return t.bestTurn[margin > 0 ? 'win' : 'loss']({ count });
  return t.bestTurn[margin > 0 ? 'wins' : 'loses']({ name: players[mover].name, count });
}

/** What a turn comes to, and how sure that is. `last` is its last move. */
export function tellWorth(t: Words, { margin, exact, isEveryTurn }: BestTurn, last: Move, players: Players): string {
  const [{ board }, { mover }] = [last.position, last.summary];
  const result = tellOutlook(t, margin, last, players);
  if (exact) return t.bestTurn.exact({ result });
  const isSure = settledFor(board) === mover;
  const worth = isSure ? t.bestTurn.sure({ count: board[storeOf(mover)] }) : t.bestTurn.estimate({ result });
  if (isEveryTurn) return isSure ? `${worth} ${t.bestTurn.unproved()}` : worth;
  return `${worth} ${t.bestTurn.tooMany()}`;
}
