import { legalPart, replay } from '../../engine/core';
import type { Game, Parsed } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellIllegal, tellNotationError } from '../../narration/notation';

/** As much of a game as can be shown, and what is wrong with the rest. */
export function linkedGame(t: Words, parsed: Parsed<Game>): { game?: Game; problem?: string } {
  if (!parsed.ok) return { problem: tellNotationError(t, parsed.error) };
  const state = replay(parsed.value);
  return { game: legalPart(parsed.value, state), problem: state.illegal && tellIllegal(t, state.illegal) };
}
