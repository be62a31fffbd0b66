import { formatMoves, isOver } from '../engine/core';
import type { Action, GameState, Rules } from '../engine/core';
import type { Words } from '../i18n';
import { finalScores } from '../tutor/referee';
import { narrate, rowLabels, tellEnding } from './moves';
import { playersBySide } from './players';

/** "A3, A6, swap". */
export const tellActions = (t: Words, actions: readonly Action[]): string =>
  actions
    .map((action) => (action.kind === 'swap' ? t.game.swapMove() : formatMoves([action]).toUpperCase()))
    .join(', ');

/** What has just happened, and what comes next, on a board where the reader moves for both sides. */
export function tellStanding(t: Words, { position, steps, canSwap }: GameState, rules: Rules): string {
  const players = playersBySide(t);
  const last = steps.at(-1);
  const swap = last ? t.game.swapped() : '';
  const past = last?.move ? narrate(t, [last.move], players) : swap;
  const { turn } = position;

  if (turn !== 'end' && !isOver(position, rules)) {
    const next = t.game[canSwap ? 'swapOrMove' : 'toMove']({ name: players[turn].name, ...rowLabels(turn) });
    return `${past} ${next}`.trim();
  }
  if (last) return past;
  const score = finalScores(position, rules).find((each) => each.rules.leftovers === rules.leftovers);
  return score ? tellEnding(t, score.ending, score.position.board, players) : t.game.notReallyOver();
}
