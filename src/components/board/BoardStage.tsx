import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { meaningOfTap } from '../../browser/taps';
import { useEffectEvent } from '../../browser/useEffectEvent';
import type { Cell } from '../../engine/core';
import type { Words } from '../../i18n';
import { captionOf } from '../../narration/board';
import type { Players } from '../../narration/players';
import { pointing } from '../../narration/pointing';
import { shareBoard } from '../share/shareable';
import { Stage } from '../stage/Stage';
import type { StageProps } from '../stage/Stage';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { useWords } from '../ui/useWords';
import { BoardView } from './BoardView';
import type { BoardViewProps, Scene } from './BoardView';
import { More } from './More';
import type { MoreProps } from './More';
import { SoundButton, VoiceButton } from './audio/AudioButtons';
import { useCues } from './audio/useCues';
import { onBoardKey } from './keys';
import type { Playback } from './usePlayback';

export interface BoardStageProps extends Omit<StageProps, 'children' | 'caption'>, Pick<MoreProps, 'game' | 'query'> {
  /** The board at rest. Its marks, if it has any, replace those of the last move. */
  readonly board: Omit<BoardViewProps, 't' | 'position' | 'flightTime'>;
  readonly playback: Playback;
  /** Takes the board's place. */
  readonly children?: ComponentChildren;
}

/** A move of more frames than this is worth a button that skips it. */
const LONG_MOVE = 20;

/** A lesson has a Skip of its own, for the step. */
function Skip({ board, playback }: Pick<BoardStageProps, 'board' | 'playback'>): JSX.Element {
  const t = useWords();
  return (
    <Button look="quiet" onClick={playback.skip}>
      {board.isInGame ? t.exercise.skip() : t.playback.skip()}
    </Button>
  );
}

function sceneOf({ frames, index, isAtEnd }: Playback, scene: Scene): Scene {
  const atRest = frames.at(-1);
  return isAtEnd ? { ...atRest, ...scene, marks: scene.marks ?? atRest?.marks } : frames[index];
}

function captionFor(
  t: Words,
  { frames, index, isAtEnd, isRunning }: Playback,
  players: Players,
): StageProps['caption'] {
  if (isAtEnd) return undefined;
  const [text, brief] = [t, pointing(t)].map((words) => captionOf(words, frames[index], players));
  return { text, brief, isSpoken: !isRunning };
}

/** A stage whose board plays its moves back. Every activity is built on this. */
export function BoardStage({
  board,
  playback,
  more,
  tools,
  game,
  query,
  children,
  ...stage
}: BoardStageProps): JSX.Element {
  const t = useWords();
  const { reply } = stage;
  const { scene, players, onTap, playable } = board;
  const { frames, index, isAtEnd, isRunning } = playback;
  const shown = sceneOf(playback, { ...scene, lit: reply?.lit });

  // A new reply about the same moves, such as a hint, should not wait behind their playback.
  const lastFrames = useRef(frames);
  const onNews = useEffectEvent(() => {
    if (lastFrames.current === frames && !isAtEnd) playback.skip();
    lastFrames.current = frames;
  });
  useLayoutEffect(() => onNews(), [frames, reply?.text]);

  // The stones may come to rest under a finger that went down to skip them.
  const wasAtRest = useRef(true);
  const tap = (cell: Cell): void => {
    if (meaningOfTap(isAtEnd && wasAtRest.current) === 'play') onTap?.(cell);
    else playback.skip();
    wasAtRest.current = true;
  };

  useCues(shown, frames[index], isAtEnd ? reply : undefined);

  const caption = captionFor(t, playback, players);
  const isOnSite = stage.isScreen && stage.exit !== undefined;
  const allMore = (): ComponentChildren => (
    <More {...{ playback, game, query, caption }} hasLanguages={isOnSite}>
      {more?.()}
      <VoiceButton />
    </More>
  );
  return (
    <Stage
      {...stage}
      class={`${stage.class ?? ''} ${classes({ game: board.isInGame })}`}
      tools={
        <>
          {tools}
          <SoundButton />
        </>
      }
      share={stage.share ?? (game && [shareBoard(t, game)])}
      more={allMore}
      caption={caption}
      aside={isRunning && frames.length > LONG_MOVE ? <Skip {...{ board, playback }} /> : stage.aside}
    >
      {children ?? (
        <BoardView
          {...board}
          scene={shown}
          position={scene.position}
          playable={isAtEnd ? playable : undefined}
          flightTime={playback.stoneTime * 0.85}
          onTap={onTap && tap}
          onKey={onBoardKey}
          onPress={() => (wasAtRest.current = isAtEnd)}
        />
      )}
    </Stage>
  );
}
