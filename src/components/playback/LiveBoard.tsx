import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { stonesInPits, totalStones } from '../../engine';
import type { Cell } from '../../engine';
import type { Words } from '../../i18n';
import { AfterPaint } from '../AfterPaint';
import { BoardView } from '../board/BoardView';
import type { BoardViewProps, Scene } from '../board/BoardView';
import { PlaybackControls } from './PlaybackControls';
import { captionOf } from './frames';
import { rehearse } from './rehearsal';
import type { Playback } from './usePlayback';

export interface Feedback {
  readonly tone?: 'good' | 'miss' | 'hint';
  /** A few bold words that say the tone, so that color never does so alone. */
  readonly lead?: string;
  readonly text: string;
}

interface Props extends Omit<BoardViewProps, 'position' | 'flightTime'> {
  /** The board at rest. Its marks, if it has any, replace those of the last move. */
  readonly scene: Scene;
  readonly playback: Playback;
  readonly feedback: Feedback;
  /** Whether a tap during the playback of a single move counts. */
  readonly canTapAhead?: boolean;
  /** Goes between the board and the feedback. */
  readonly choices?: ComponentChildren;
  /** The activity's own buttons. */
  readonly children?: ComponentChildren;
}

function tellTotal(t: Words, { position: { board }, hand }: Scene): string {
  const pits = stonesInPits(board);
  const facts = { pits, stores: totalStones(board) - pits, total: totalStones(board) + (hand?.count ?? 0) };
  return hand ? t.board.totalWithHand({ ...facts, hand: hand.count }) : t.board.total(facts);
}

/** A board with its playback, one announcement a move, and the stone total. Every activity is built on this. */
export function LiveBoard({
  scene,
  playback,
  feedback,
  canTapAhead,
  choices,
  children,
  onTap,
  ...view
}: Props): JSX.Element {
  const { t, players } = view;
  const { frames, index, isAtEnd, isRunning } = playback;
  const atRest = frames.at(-1);
  const shown: Scene = isAtEnd ? { ...atRest, ...scene, marks: scene.marks ?? atRest?.marks } : frames[index];

  // New feedback about the same moves, such as a hint, should not wait behind their playback.
  const lastFrames = useRef(frames);
  useLayoutEffect(() => {
    if (lastFrames.current === frames && !isAtEnd) playback.skip();
    lastFrames.current = frames;
  }, [frames, feedback.text]);

  // Neighboring boards and early taps go first.
  useEffect(() => void setTimeout(rehearse, 500, t), []);

  // A quick player may tap ahead of the one move that they have just made. A board that is paused on the past,
  // or still has someone else's reply to show, is not the position that a tap would play, so it only catches up.
  const tap = (cell: Cell): void => {
    if (!isAtEnd) playback.skip();
    if (isAtEnd || (isRunning && canTapAhead && frames[0].move === atRest?.move)) onTap?.(cell);
  };

  return (
    <div class={isAtEnd ? 'live-board' : 'live-board unfinished'}>
      <BoardView
        {...view}
        scene={shown}
        position={scene.position}
        flightTime={playback.stoneTime * 0.85}
        onTap={onTap && tap}
      />
      <AfterPaint change={isRunning && frames}>
        {choices}
        <div class={isAtEnd ? `feedback ${feedback.tone ?? ''}` : 'feedback playing'}>
          <p role="status">
            {feedback.lead && <strong>{feedback.lead} </strong>}
            {feedback.text}
          </p>
          <p class="caption" aria-live={isRunning ? 'off' : 'polite'}>
            {!isAtEnd && captionOf(t, frames[index], players)}
          </p>
        </div>
        <div class="controls">
          <div class="actions">{children}</div>
          {frames.length > 0 && <PlaybackControls t={t} playback={playback} />}
        </div>
        <p class="total">{tellTotal(t, shown)}</p>
      </AfterPaint>
    </div>
  );
}
