import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { useNewLearner } from '../../browser/useSaved';
import { BoardStage } from '../../components/board/BoardStage';
import { usePlayback } from '../../components/board/usePlayback';
import { REDONE } from '../../components/exercise/progress';
import { ShowActions } from '../../components/player/ShowActions';
import { useStepFrame } from '../../components/player/useStepFrame';
import type { Place } from '../../components/player/useStepFrame';
import { Button } from '../../components/ui/Button';
import { useWords, withLocale } from '../../components/ui/useWords';
import { cellOf } from '../../engine/core';
import type { Pit, Position, Rules } from '../../engine/core';
import { playPits } from '../../engine/turns';
import { tellMoveShown } from '../../narration/brief';
import { tellSettled } from '../../narration/coach';
import { readerAgainst } from '../../narration/players';

interface Props {
  readonly place: Place;
  readonly position: Position;
  /** With none there is only a board to look at. */
  readonly pits: readonly Pit[];
  /** The rules to play it under. Where there are several, each has a name. */
  readonly ways: readonly { readonly rules: Rules; readonly name?: string }[];
  readonly intro?: ComponentChildren;
  /** The move in words, for paper and for a browser without JavaScript. */
  readonly children?: ComponentChildren;
}

/** A rule shown on the board, with nothing to get wrong. */
export const LessonShow = withLocale(function LessonShow({
  place,
  position,
  pits,
  ways,
  intro,
  children,
}: Props): JSX.Element {
  const t = useWords();
  const { goOn, hasSteps, ...frame } = useStepFrame(place);
  const players = readerAgainst(t, 'a');
  // A new object each time, so that the same way plays again.
  const [watched, setWatched] = useState<{ way: number }>();
  const moves = useMemo(
    () => (watched ? playPits(position, pits, ways[watched.way].rules) : []),
    [watched, pits, position, ways],
  );
  const playback = usePlayback(moves);
  const reset = (): void => setWatched(undefined);
  useNewLearner(reset);
  useEffect(() => listen([REDONE, 'beforeprint'], reset), []);

  const watch = (): void => setWatched({ way: watched ? (watched.way + 1) % ways.length : 0 });
  const pit = pits.at(0);
  const last = moves.at(-1);
  const settled = moves.length > 1 && last && tellSettled(t, last.position.board, players);
  const isSeen = !pit || watched !== undefined;
  const marks = isSeen ? undefined : { from: cellOf(position.turn === 'b' ? 'b' : 'a', pit) };

  return (
    <BoardStage
      {...frame}
      playback={playback}
      class="show"
      task={intro}
      board={{ scene: { position: last?.position ?? position, marks }, players, onTap: pit && watch }}
      underBoard={
        ways.length > 1 && (
          <div class="choices with-script screen-only">
            {ways.map(({ name }, way) => (
              <Button isPressed={watched?.way === way} onClick={() => setWatched({ way })}>
                {name}
              </Button>
            ))}
          </div>
        )
      }
      reply={settled ? { text: settled.text } : tellMoveShown(t, last, players)}
      actions={<ShowActions {...{ hasSteps, isSeen, goOn, watch }} hasWays={ways.length !== 1} />}
      after={children}
    />
  );
});
