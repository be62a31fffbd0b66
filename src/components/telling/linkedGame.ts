import { replay } from '../../engine';
import type { Game, Parsed } from '../../engine';
import type { Words } from '../../i18n';
import { tellIllegal, tellNotationError } from '../telling/rules';

/** As much of a game as can be shown, and what is wrong with the rest. */
export function legalPartOf(t: Words, parsed: Parsed<Game>): { game?: Game; problem?: string } {
  if (!parsed.ok) return { problem: tellNotationError(t, parsed.error) };
  const game = parsed.value;
  const { illegal } = replay(game);
  if (!illegal) return { game };
  return { game: { ...game, actions: game.actions.slice(0, illegal.index) }, problem: tellIllegal(t, illegal) };
}
