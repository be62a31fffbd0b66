import type { ComponentChildren, JSX } from 'preact';
import { BoardView } from '../../components/board/BoardView';
import type { Scene } from '../../components/board/BoardView';
import { useCues } from '../../components/board/audio/useCues';
import { framesOf } from '../../components/board/frames';
import type { Frame } from '../../components/board/frames';
import { useFrames } from '../../components/board/usePlayback';
import { Button } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { classes } from '../../components/ui/classes';
import { useWords } from '../../components/ui/useWords';
import type { Move } from '../../engine/core';
import { readerAgainst } from '../../narration/players';
import { dropsOf } from '../../tutor/marks';
import './before-after.css';

/** Something that happens on a board. Its last frame is how it ends. */
export interface Change {
  readonly before: Scene;
  readonly frames: readonly Frame[];
}

export function changeOf(moves: readonly Move[]): Change {
  const [first] = moves;
  const frames = framesOf(moves);
  const last = frames[frames.length - 1];
  const { from } = first.summary;
  const route = dropsOf(first).slice(0, first.before.board[from]);
  // The arcs are on the first picture, and the second shows only what came of them.
  const after = { ...last, gain: undefined, marks: { ...last.marks, from: undefined, route: undefined } };
  return {
    before: { position: first.before, marks: { target: from, route } },
    frames: [...frames.slice(0, -1), after],
  };
}

interface Props {
  readonly change: Change;
  readonly isMirrored: boolean;
  /** The words beside it name pits. */
  readonly hasLabels?: boolean;
  /** It plays as soon as it is drawn, and so needs only the one board. */
  readonly isPlaying?: boolean;
  /** A button before Watch. */
  readonly main?: ComponentChildren;
  /** Buttons after it. */
  readonly children?: ComponentChildren;
}

/** Two boards. Watch plays the second from the first. */
export function BeforeAfter({ change, isMirrored, hasLabels, isPlaying, main, children }: Props): JSX.Element {
  const t = useWords();
  const players = readerAgainst(t, 'a');
  const { before, frames } = change;
  const { index, isRunning, stoneTime, replay, skip } = useFrames(frames, !isPlaying);
  useCues(frames[index], frames[index], undefined);
  return (
    <>
      <div class={classes({ 'before-after': true, unlabeled: !hasLabels, mirrored: isMirrored })}>
        {!isPlaying && (
          <figure class="before">
            <figcaption>{t.guide.before()}</figcaption>
            <BoardView scene={{ ...before, tag: before.marks && t.guide.start() }} players={players} />
          </figure>
        )}
        <figure>
          {!isPlaying && <figcaption>{t.guide.after()}</figcaption>}
          <BoardView scene={frames[index]} players={players} flightTime={stoneTime * 0.85} />
        </figure>
      </div>
      <div class="actions with-script screen-only">
        {main}
        <Button isPressed={isRunning} onClick={isRunning ? skip : replay}>
          <Icon name={isRunning ? 'stop' : 'play'} />
          {t.guide.watch()}
        </Button>
        {children}
      </div>
    </>
  );
}
