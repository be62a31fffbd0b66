import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { BoardStage } from '../../components/board/BoardStage';
import { awardGrade } from '../../components/exercise/progress';
import { stepFrame } from '../../components/player/stepFrame';
import type { Place } from '../../components/player/stepFrame';
import { Button } from '../../components/ui/Button';
import { useWords, withLocale } from '../../components/ui/useWords';
import type { Game } from '../../engine/core';
import { readerAgainst } from '../../narration/players';
import { useFirstGame } from './useFirstGame';
import type { FirstGame } from './useFirstGame';

interface Props {
  readonly place: Place;
  readonly first: Game;
  readonly children?: ComponentChildren;
}

/** The game's own main action: to go on after a stop, or to ask for a hint. */
function GameActions({ game }: { game: FirstGame }): JSX.Element | null {
  const t = useWords();
  const { position, playback, goOn, askForHint } = game;
  if (goOn && playback.isAtEnd) {
    return (
      <Button look="main" onClick={goOn}>
        {t.exercise.next()}
      </Button>
    );
  }
  return position.turn === 'end' ? null : (
    <Button isDisabled={position.turn !== 'a'} onClick={askForHint}>
      {t.exercise.hint()}
    </Button>
  );
}

/** A whole game as a step of a lesson. */
export const LessonGame = withLocale(function LessonGame({ place, first, children }: Props): JSX.Element {
  const t = useWords();
  const { goOn, hasSteps, ...frame } = stepFrame(t, place);
  const game = useFirstGame(first);
  const { position, playback, reply, ask } = game;
  const isOver = position.turn === 'end';
  useEffect(() => void (isOver && awardGrade(place.id)), [isOver, place.id]);
  const isDone = isOver && playback.isAtEnd && frame.isScreen && !game.goOn;

  return (
    <BoardStage
      {...frame}
      playback={playback}
      reply={reply}
      id={place.id}
      class="show"
      result={isOver ? 'solved' : 'open'}
      task={children}
      board={{
        scene: { position, marks: reply.marks },
        players: readerAgainst(t, 'a'),
        isInGame: true,
        playable: position.turn === 'a' ? 'a' : undefined,
        onTap: game.goOn ?? ((cell) => ask({ kind: 'tap', cell })),
      }}
      actions={
        <>
          {isDone ? (
            <Button look="main" onClick={goOn}>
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
      }
    />
  );
});
