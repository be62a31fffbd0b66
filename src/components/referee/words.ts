import { isOver, startingPosition, switches, totalStones } from '../../engine';
import type { Board, GameState, Rules } from '../../engine';
import type { Words } from '../../i18n';
import { finalScores } from '../../tutor/referee';
import { narrate, rowLabels, tellEnding } from '../telling/narrate';
import { playersBySide } from '../telling/players';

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

/** What has just happened, and what comes next. */
export function tellStanding(t: Words, { position, steps, canSwap }: GameState, rules: Rules): string {
  const players = playersBySide(t);
  const last = steps.at(-1);
  const past = last ? (last.move ? narrate(t, [last.move], players) : t.referee.swapped()) : '';
  const { turn } = position;

  if (turn !== 'end' && !isOver(position, rules)) {
    const next = t.referee[canSwap ? 'swapOrMove' : 'toMove']({ name: players[turn].name, ...rowLabels(turn) });
    return `${past} ${next}`.trim();
  }
  if (last) return past;
  const score = finalScores(position, rules).find((each) => each.rules.leftovers === rules.leftovers);
  return score ? tellEnding(t, score.ending, score.position.board, players) : t.referee.notReallyOver();
}
