// The parts of the stage that make the end of a game a screen of its own.
import type { JSX } from 'preact';
import { useSaved } from '../../browser/useSaved';
import { Button } from '../../components/ui/Button';
import { Confetti } from '../../components/ui/Confetti';
import { goTo } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { leaderOf, otherSide, storeOf } from '../../engine/core';
import type { Board, Side } from '../../engine/core';
import type { Words } from '../../i18n';
import { records } from '../../storage/registry';
import { Face } from './ladder/Face';
import { isReadyToClimb, rungAbove } from './ladder/record';
import { isRung, newMatch, rematch } from './match';
import type { Match } from './match';
import type { Table } from './useTable';

export function tellWinner(t: Words, { match: { opponent }, position, players }: Table): string {
  const winner = leaderOf(position.board);
  if (winner === 'tie') return t.gameEnd.tie();
  if (!players[winner].isReader) return t.gameEnd.wins({ name: players[winner].name });
  return isRung(opponent) ? t.gameEnd.youBeat({ name: t.play[opponent]() }) : t.gameEnd.youWin();
}

export function Winner({ table }: { table: Table }): JSX.Element {
  const t = useWords();
  const { opponent } = table.match;
  const winner = leaderOf(table.position.board);
  return (
    <div class="winner">
      {winner !== 'tie' && (opponent === 'friend' || table.players[winner].isReader) && <Confetti />}
      {isRung(opponent) && <Face rung={opponent} />}
      <h2>{tellWinner(t, table)}</h2>
    </div>
  );
}

/** The two stores as shares of one bar, the near one first. The reply says the same in words. */
export function ScoreBar({ board, near }: { board: Board; near: Side }): JSX.Element {
  const [mine, theirs] = [board[storeOf(near)], board[storeOf(otherSide(near))]];
  // The smaller share keeps room for its number.
  const share = Math.min(Math.max((100 * mine) / (mine + theirs) || 0, 18), 82);
  return (
    <svg class="score-bar" aria-hidden="true">
      <rect width={`${share}%`} height="100%" />
      <text x={`${share / 2}%`} y="50%">
        {mine}
      </text>
      <text x={`${50 + share / 2}%`} y="50%">
        {theirs}
      </text>
    </svg>
  );
}

interface OnwardProps {
  readonly match: Match;
  readonly onStart: (match: Match) => void;
}

/** The opponent above, and whether the reader has won enough to be sent there. */
function useNextRung({
  match: { game, opponent },
  onStart,
}: OnwardProps): { button: (isMain: boolean) => JSX.Element; isDue: boolean } | undefined {
  const t = useWords();
  const data = useSaved(records.ladder);
  const above = isRung(opponent) && rungAbove(opponent);
  if (!above) return undefined;
  const button = (isMain: boolean): JSX.Element => (
    <Button look={isMain ? 'main' : 'quiet'} onClick={() => onStart(newMatch(game.rules, above))}>
      {t.play.playNext({ name: t.play[above]() })}
    </Button>
  );
  return { button, isDue: isReadyToClimb(data, opponent) };
}

/** Offered before the first move, once the reader has beaten this opponent twice. */
export function ClimbOffer(props: OnwardProps): JSX.Element | null {
  const next = useNextRung(props);
  return next?.isDue ? next.button(false) : null;
}

export function EndActions(props: OnwardProps & { readonly hasWon: boolean }): JSX.Element {
  const t = useWords();
  const { match, onStart, hasWon } = props;
  const next = useNextRung(props);
  const isClimbing = hasWon && next?.isDue;
  return (
    <>
      {isClimbing && next.button(true)}
      <Button look={isClimbing ? 'plain' : 'main'} onClick={() => onStart(rematch(match))}>
        {t.play.playAgain()}
      </Button>
      {match.at > 0 && <Button onClick={() => goTo('#review')}>{t.play.seeReview()}</Button>}
      {!isClimbing && next?.button(false)}
    </>
  );
}
