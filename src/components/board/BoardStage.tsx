import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../engine/core';
import { meaningOfTap } from '../../gameplay/taps';
import { captionOf } from '../../narration/board';
import { Stage } from '../ui/Stage';
import type { StageProps } from '../ui/Stage';
import { BoardView } from './BoardView';
import type { BoardViewProps, Scene } from './BoardView';
import type { Playback } from './usePlayback';
import { AudioButtons, useAudio } from './audio/AudioButtons';
import { cue } from './audio/cues';
import type { MoreProps } from './More';
import { MoreOnDemand } from './extras';

export interface BoardStageProps extends Omit<StageProps, 'children' | 'caption'>, Pick<MoreProps, 'game' | 'link'> {
  /** The board at rest. Its marks, if it has any, replace those of the last move. */
  readonly board: Omit<BoardViewProps, 't' | 'position' | 'flightTime'>;
  readonly playback: Playback;
}

/** A stage whose board plays its moves back. Every activity is built on this. */
export function BoardStage({ board, playback, more, game, link, ...stage }: BoardStageProps): JSX.Element {
  const { t, reply } = stage;
  const { scene, players, onTap, playable } = board;
  const { frames, index, isAtEnd, isRunning } = playback;
  const atRest = frames.at(-1);
  const shown: Scene = isAtEnd ? { ...atRest, ...scene, marks: scene.marks ?? atRest?.marks } : frames[index];

  // A new reply about the same moves, such as a hint, should not wait behind their playback.
  const lastFrames = useRef(frames);
  useLayoutEffect(() => {
    if (lastFrames.current === frames && !isAtEnd) playback.skip();
    lastFrames.current = frames;
  }, [frames, reply?.text]);

  // The stones may come to rest under a finger that went down to skip them.
  const wasAtRest = useRef(true);
  const tap = (cell: Cell): void => {
    if (meaningOfTap(isAtEnd && wasAtRest.current) === 'play') onTap?.(cell);
    else playback.skip();
    wasAtRest.current = true;
  };

  // Nothing is announced for the picture that the stage opens on, but the voice must learn that it is there.
  useAudio(t);
  const said = isAtEnd ? reply : undefined;
  const cued = useRef({ position: shown.position, text: said?.text });
  useEffect(() => {
    const [isNewScene, isNewReply] = [shown.position !== cued.current.position, said?.text !== cued.current.text];
    cued.current = { position: shown.position, text: said?.text };
    const isWin = isNewReply && said?.tone === 'good' && shown.position.turn === 'end';
    cue({ scene: isNewScene ? (frames[index] ?? shown) : undefined, reply: isNewReply ? said : undefined, isWin });
  }, [shown.position, said?.text]);

  const allMore = (): ComponentChildren => (
    <MoreOnDemand {...{ t, playback, shown, game, link }} hasLanguages={stage.isScreen && stage.exit !== undefined}>
      {!(stage.isScreen && stage.tools) && <AudioButtons t={t} />}
      {more?.()}
    </MoreOnDemand>
  );

  return (
    <Stage
      {...stage}
      more={allMore}
      caption={isAtEnd ? undefined : { text: captionOf(t, frames[index], players), isSpoken: !isRunning }}
    >
      <BoardView
        {...board}
        t={t}
        scene={shown}
        position={scene.position}
        playable={isAtEnd ? playable : undefined}
        flightTime={playback.stoneTime * 0.85}
        onTap={onTap && tap}
        onPress={() => (wasAtRest.current = isAtEnd)}
      />
    </Stage>
  );
}
