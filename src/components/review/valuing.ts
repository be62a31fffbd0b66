// A review's searches, in the worker. A game is valued once, and its values are saved.
import { askSolver } from '../../browser/solver/client';
import type { Game, Person } from '../../engine/core';
import { saveValuation, savedValuation } from '../../state/analysis/reviews';
import { packLine } from '../../storage/records/line';
import { valueGame } from '../../tutor/review';
import type { Search, Valuation } from '../../tutor/review/valuation';

export const searchIn =
  ({ rules }: Game, signal: AbortSignal): Search =>
  (position, nodes) =>
    askSolver({ kind: 'valueMoves', position, rules, nodes }, signal);

export async function valuationOf(
  game: Game,
  people: readonly Person[],
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<Valuation> {
  const saved = savedValuation(packLine(game));
  if (saved?.length === game.actions.length) return saved;
  const valuation = await valueGame(game, people, searchIn(game, signal), onProgress);
  saveValuation(packLine(game), valuation);
  return valuation;
}
