// The parts of the stage that make the end of a game a screen of its own.
import type { ComponentChildren, JSX } from 'preact';
import { leaderOf, otherSide, storeOf } from '../../engine/core';
import type { Position, Side } from '../../engine/core';
import type { Rung } from '../../engine/solver/core';
import type { Words } from '../../i18n';
import type { Players } from '../../narration/players';
import { Confetti } from '../stage/Confetti';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';
import { Face } from './Face';
import './end.css';

export interface EndScreen {
  readonly title: string;
  /** Someone at this screen has won. */
  readonly isCheered: boolean;
  readonly face?: ComponentChildren;
  /** The opponent's last word. */
  readonly line?: string;
  /** Goes under the score. */
  readonly children?: ComponentChildren;
}

/** `beaten` is the name to use of a computer that the reader has beaten. */
export function endScreenOf(t: Words, { board }: Position, players: Players, beaten?: string): EndScreen {
  const winner = leaderOf(board);
  if (winner === 'tie') return { title: t.gameEnd.tie(), isCheered: false };
  const { isReader, name } = players[winner];
  if (isReader) return { title: beaten ? t.gameEnd.youBeat({ name: beaten }) : t.gameEnd.youWin(), isCheered: true };
  return { title: t.gameEnd.wins({ name }), isCheered: !players[otherSide(winner)].isReader };
}

export function Winner({ title, isCheered, face, line }: EndScreen): JSX.Element {
  return (
    <div class="winner">
      {isCheered && <Confetti />}
      {face}
      <h2>{title}</h2>
      {line && <q>{line}</q>}
    </div>
  );
}

interface ScoreProps {
  readonly position: Position;
  readonly players: Players;
  readonly bottom?: Side;
  readonly children?: ComponentChildren;
}

/** The two stores as shares of one bar, each at its own end. The reply says the same in words. */
export function Score({ position, players, bottom = 'a', children }: ScoreProps): JSX.Element {
  const sides = [otherSide(bottom), bottom];
  const [far, near] = sides.map((side) => position.board[storeOf(side)]);
  const share = (100 * far) / (far + near) || 0;
  return (
    <div class="ending">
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
      {children}
    </div>
  );
}

/** Onward to the `next` opponent after a win, and otherwise the same again. */
export function PlayAgain({
  next,
  onAgain,
}: {
  next?: { rung: Rung; go: () => void };
  onAgain: () => void;
}): JSX.Element {
  const t = useWords();
  return (
    <>
      {next && (
        <Button look="main" onClick={next.go}>
          <Face rung={next.rung} />
          {t.play.playNext({ name: t.play[next.rung]() })}
        </Button>
      )}
      <Button look={next ? 'quiet' : 'main'} onClick={onAgain}>
        {t.play.playAgain()}
      </Button>
    </>
  );
}
