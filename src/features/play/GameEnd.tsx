// The parts of the stage that make the end of a game a screen of its own.
import type { ComponentChildren, JSX } from 'preact';
import { BoardView } from '../../components/board/BoardView';
import { Upright } from '../../components/board/upright';
import { Button } from '../../components/ui/Button';
import { Confetti } from '../../components/ui/Confetti';
import { useWords } from '../../components/ui/useWords';
import { leaderOf, otherSide, storeOf } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellReviewMoment } from '../../narration/review';
import { Face } from '../../components/game/Face';
import type { Reaction } from './ladder/reactions';
import { rungAbove } from '../../components/game/ladder';
import { isRung, newMatch, rematch, resultOf } from './match';
import type { Match } from './match';
import type { Reviewing } from './review/useReview';
import type { Table } from './useTable';

export function tellWinner(t: Words, { match: { opponent }, position, players }: Table): string {
  const winner = leaderOf(position.board);
  if (winner === 'tie') return t.gameEnd.tie();
  if (!players[winner].isReader) return t.gameEnd.wins({ name: players[winner].name });
  return isRung(opponent) ? t.gameEnd.youBeat({ name: t.play[opponent]() }) : t.gameEnd.youWin();
}

export function Winner({ table, reaction }: { table: Table; reaction?: Reaction }): JSX.Element {
  const t = useWords();
  const { opponent } = table.match;
  const winner = leaderOf(table.position.board);
  return (
    <div class="winner">
      {winner !== 'tie' && (opponent === 'friend' || table.players[winner].isReader) && <Confetti />}
      {isRung(opponent) && <Face rung={opponent} mood={reaction?.mood} />}
      <h2>{tellWinner(t, table)}</h2>
      {reaction && <q>{reaction.line}</q>}
    </div>
  );
}

/** The two stores as shares of one bar, each at its own end. The reply says the same in words. */
function ScoreBar({ table: { position, players, bottom } }: { table: Table }): JSX.Element {
  const sides = [otherSide(bottom), bottom];
  const [far, near] = sides.map((side) => position.board[storeOf(side)]);
  const share = (100 * far) / (far + near) || 0;
  return (
    <div class="score-bar" aria-hidden="true">
      {sides.map((side) => (
        <p>
          <bdi>{players[side].name}</bdi> <strong>{position.board[storeOf(side)]}</strong>
        </p>
      ))}
      <svg>
        <rect x={`${share}%`} width={`${100 - share}%`} height="100%" />
      </svg>
    </div>
  );
}

/** The score, and the best move on a small board. Until that is found, the board is the last one. */
export function Ending({ table, reviewing }: { table: Table; reviewing: Reviewing }): JSX.Element {
  const t = useWords();
  const { match, position, players, people, bottom } = table;
  const best = reviewing.highlight.status === 'done' ? reviewing.highlight.value : undefined;
  const told = best && tellReviewMoment(t, best);
  const scene = best ? { position: best.move.before, marks: told?.marks } : { position };
  const player = best && people[best.person];
  return (
    <div class="ending">
      <ScoreBar table={table} />
      <div class="best-move">
        <Upright.Provider value={false}>
          <BoardView {...{ scene, position, players, bottom }} isInGame />
        </Upright.Provider>
        <p>
          {player && <small>{player.isReader ? t.gameEnd.yourBest() : t.gameEnd.bestBy({ name: player.name })}</small>}{' '}
          {told?.text}
        </p>
        {match.at > 0 && (
          <Button look="quiet" onClick={() => reviewing.show(0)}>
            {t.play.seeReview()}
          </Button>
        )}
      </div>
    </div>
  );
}

interface EndProps {
  readonly match: Match;
  readonly onStart: (match: Match) => void;
  /** The way to send the last turn to a friend. */
  readonly children?: ComponentChildren;
}

/** Onward after a win, and otherwise the same again. */
export function EndActions({ match, onStart, children }: EndProps): JSX.Element {
  const t = useWords();
  const { game, opponent } = match;
  const above = isRung(opponent) && resultOf(match) === 'won' ? rungAbove(opponent) : undefined;
  // A friend would wait for ever for an end that is not sent.
  if (children && !match.isSent) return <>{children}</>;
  return (
    <>
      {children}
      {above && (
        <Button look="main" onClick={() => onStart(newMatch(game.rules, above))}>
          <Face rung={above} />
          {t.play.playNext({ name: t.play[above]() })}
        </Button>
      )}
      <Button look={above ? 'quiet' : 'main'} onClick={() => onStart(rematch(match))}>
        {t.play.playAgain()}
      </Button>
    </>
  );
}
