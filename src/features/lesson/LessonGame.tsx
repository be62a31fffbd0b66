import type { ComponentChildren, JSX } from 'preact';
import { BoardStage } from '../../components/board/BoardStage';
import { Face } from '../../components/game/Face';
import { useStepFrame } from '../../components/player/useStepFrame';
import type { Place } from '../../components/player/useStepFrame';
import { Button } from '../../components/ui/Button';
import { useWords, withLocale } from '../../components/ui/useWords';
import type { Board, Cell, Game } from '../../engine/core';
import { storeOf } from '../../engine/core';
import { readerAndChick } from '../../narration/firstGame';
import { useLessonGame } from './useLessonGame';
import type { GameWithChick } from './useLessonGame';

interface Props {
  readonly place: Place;
  readonly first: Game;
  readonly raceTo?: number;
  readonly children?: ComponentChildren;
}

/** The game's own main action: to go on after a stop, or to ask for a hint. */
function GameActions({ game }: { game: GameWithChick }): JSX.Element | null {
  const t = useWords();
  const { position, winner, playback, goOn, askForHint } = game;
  if (goOn && playback.isAtEnd) {
    return (
      <Button look="main" onClick={goOn}>
        {t.exercise.next()}
      </Button>
    );
  }
  return winner ? null : (
    <Button isDisabled={position.turn !== 'a'} onClick={askForHint}>
      {t.exercise.hint()}
    </Button>
  );
}

interface StepProps {
  readonly game: GameWithChick;
  readonly goOn: () => void;
  readonly hasSteps: boolean;
  readonly isScreen?: boolean;
  readonly isRace: boolean;
}

function StepActions({ game, goOn, hasSteps, isScreen, isRace }: StepProps): JSX.Element {
  const t = useWords();
  const { winner, playback, ask } = game;
  const isOver = winner !== undefined;
  const isDone = isOver && playback.isAtEnd && isScreen;
  const isLost = isRace && winner === 'b' && playback.isAtEnd;
  return (
    <>
      {isLost && (
        <Button look="main" onClick={() => ask({ kind: 'jump', at: 0, isAtOnce: true })}>
          {t.exercise.retry()}
        </Button>
      )}
      {isDone ? (
        <Button look={isLost ? 'quiet' : 'main'} onClick={goOn}>
          {t.exercise.next()}
        </Button>
      ) : (
        <GameActions game={game} />
      )}
      {game.hasMoves && (
        <Button look="quiet" onClick={() => ask({ kind: 'undo' })}>
          {t.game.undo()}
        </Button>
      )}
      {!isOver && hasSteps && (
        <Button look="quiet" isOnward onClick={goOn}>
          {t.exercise.skip()}
        </Button>
      )}
    </>
  );
}

/** How far each has come, a stone for each stone in their store. The reply says the same in words. */
function RaceTrack({ board, goal }: { board: Board; goal: number }): JSX.Element {
  const players = readerAndChick(useWords());
  return (
    <div class="race-track" aria-hidden="true">
      {(['b', 'a'] as const).map((side) => (
        <p>
          {players[side].name}
          <svg viewBox={`0 0 ${goal * 10} 10`}>
            {Array.from({ length: goal }, (_, at) => (
              <circle
                cx={at * 10 + 5}
                cy="5"
                r="4.2"
                fill={at < board[storeOf(side)] ? `url(#stone-${at % 5})` : undefined}
              />
            ))}
          </svg>
        </p>
      ))}
    </div>
  );
}

/** A race or a whole game, as a step of a lesson. */
export const LessonGame = withLocale(function LessonGame({ place, first, raceTo, children }: Props): JSX.Element {
  const t = useWords();
  const { goOn, hasSteps, ...frame } = useStepFrame(place);
  const game = useLessonGame({ id: place.id, first, raceTo });
  const { position, playback, reply, ask } = game;
  const isOver = game.winner !== undefined;
  const isSeen = isOver && playback.isAtEnd;
  const { board } = playback.frames.at(playback.index)?.position ?? position;
  const tap = (cell: Cell): void => (isOver ? undefined : ask({ kind: 'tap', cell }));

  return (
    <BoardStage
      {...frame}
      playback={playback}
      reply={reply}
      id={place.id}
      class="show with-chick"
      result={isOver ? 'solved' : 'open'}
      isOver={isSeen}
      task={
        <>
          <Face rung="rung-1" mood={isSeen ? 'glad' : 'calm'} />
          {children}
        </>
      }
      board={{
        scene: { position, marks: reply.marks },
        players: readerAndChick(t),
        isInGame: true,
        playable: position.turn === 'a' && !isOver ? 'a' : undefined,
        onTap: game.goOn ?? tap,
      }}
      underBoard={raceTo && <RaceTrack board={board} goal={raceTo} />}
      actions={<StepActions {...{ game, goOn, hasSteps }} isScreen={frame.isScreen} isRace={raceTo !== undefined} />}
    />
  );
});
