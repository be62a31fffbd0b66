import { drawBoard } from '../../components/paste/drawing';
import { facing, isOver, labelOf, otherSide } from '../../engine/core';
import type { GameState, Position, Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellResult } from '../../narration/moves';
import { tellIllegal, tellNotationError } from '../../narration/notation';
import { playersBySide } from '../../narration/players';
import type { Analysis } from '../../state/analysis/analysis';
import { finalScores } from '../../tutor/referee';
import { leavesOwnStone } from '../../tutor/turns';

/** How a board that was set up with the game already over is counted. */
function sweptBoard(position: Position, rules: Rules): Position | undefined {
  if (position.turn !== 'end' && !isOver(position, rules)) return undefined;
  return finalScores(position, rules).find((score) => score.rules.leftovers === rules.leftovers)?.position;
}

/** What the last move came to, or else how the board stands, in one sentence. */
export function tellRuling(t: Words, { position, steps }: GameState, rules: Rules, hasStopped = false): string {
  const players = playersBySide(t);
  const summary = steps.at(-1)?.move?.summary;
  const final = hasStopped || summary?.ending ? position : sweptBoard(position, rules);
  if (final) return t.rulings.over({ result: tellResult(t, final.board, players) });
  if (!summary)
    return position.turn === 'end' ? t.rulings.noMover() : t.rulings.waiting({ name: players[position.turn].name });
  const { mover, last, landing, extraTurn, captured } = summary;
  const outcome = leavesOwnStone(summary) ? 'captureTheirs' : landing;
  return t.rulings[extraTurn ? 'extraTurn' : outcome]({
    name: players[mover].name,
    next: players[otherSide(mover)].name,
    pit: landing === 'store' ? '' : labelOf(last),
    facing: landing === 'store' ? '' : labelOf(facing(last)),
    count: captured,
  });
}

export function tellProblem(t: Words, { problem }: Analysis): string | undefined {
  // An illegal move may stop the game before the word that is no move.
  if (problem?.illegal) return tellIllegal(t, problem.illegal);
  const error = problem?.error;
  return (
    error && t.referee[error.code === 'unknown-move' ? 'badMove' : 'badLink']({ cause: tellNotationError(t, error) })
  );
}

/** A drawing for a chat, which pastes back as the same position. */
export function writeBoard(t: Words, position: Position, isMirrored: boolean): string {
  const turn = position.turn === 'end' ? t.board.gameOver() : t.referee.toMove({ side: position.turn.toUpperCase() });
  return `${drawBoard(position, isMirrored)}\n${turn}`;
}
