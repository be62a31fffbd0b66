import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useController } from '../../browser/useController';
import { BoardStage } from '../../components/board/BoardStage';
import { usePlayback } from '../../components/board/usePlayback';
import { ShowActions } from '../../components/player/ShowActions';
import { markStep, useStepFrame } from '../../components/player/useStepFrame';
import type { StepPlace } from '../../components/player/useStepFrame';
import { Button } from '../../components/ui/Button';
import { useWords, withLocale } from '../../components/ui/useWords';
import { cellOf } from '../../engine/core';
import type { Pit, Position, Rules } from '../../engine/core';
import { playPits } from '../../engine/turns';
import { tellMoveShown } from '../../narration/brief';
import { tellSettled } from '../../narration/coach';
import { readerAgainst } from '../../narration/players';
import type { Activity } from '../../state/controller';

interface Props {
  readonly place: StepPlace;
  readonly position: Position;
  /** With none there is only a board to look at. */
  readonly pits: readonly Pit[];
  /** The rules to play it under. Where there are several, each has a name. */
  readonly ways: readonly { readonly rules: Rules; readonly name?: string }[];
  readonly intro?: ComponentChildren;
  /** The move in words, for paper and for a browser without JavaScript. */
  readonly children?: ComponentChildren;
}

/** Which of a step's ways was last watched. It is a new object each time, so that the same way plays again. */
const watching = (id: string): Activity<{ way: number } | undefined, number> => ({
  initial: undefined,
  open: () => undefined,
  reduce: (_, way) => ({ way }),
  save(watched) {
    markStep(id);
    return watched;
  },
});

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
  const { state: watched, ask: show } = useController(() => watching(place.id));
  const moves = useMemo(
    () => (watched ? playPits(position, pits, ways[watched.way].rules) : []),
    [watched, pits, position, ways],
  );
  const playback = usePlayback(moves);
  const watch = (): void => show(watched ? (watched.way + 1) % ways.length : 0);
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
      aside={watched ? undefined : frame.aside}
      task={intro}
      board={{ scene: { position: last?.position ?? position, marks }, players, onTap: pit && watch }}
      underBoard={
        ways.length > 1 && (
          <div class="choices with-script screen-only">
            {ways.map(({ name }, way) => (
              <Button isPressed={watched?.way === way} onClick={() => show(way)}>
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
