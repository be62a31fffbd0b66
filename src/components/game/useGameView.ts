import { useMemo } from 'preact/hooks';
import { finish } from '../../engine/core';
import type { Move, Position, Rules } from '../../engine/core';
import { gameSoFar, isStopped, movesIn } from '../../state/game/hand';
import type { GameInHand } from '../../state/game/hand';
import { kalah } from '../../state/game/variant';
import type { Replay, Variant } from '../../state/game/variant';
import { framesOf } from '../board/frames';
import type { Frame } from '../board/frames';
import { useFrames } from '../board/usePlayback';
import type { Playback } from '../board/usePlayback';

/** How the moves of one variant are drawn. */
export interface Drawing<Played> {
  readonly variant: Variant<Played>;
  /** A chain of extra turns may have begun in the `earlier` moves. */
  framesOf(moves: readonly Played[], earlier: readonly Played[]): readonly Frame[];
  /** What a board that was set up with no move left comes to. */
  close?(position: Position, rules: Rules): Position | undefined;
}

export const KALAH: Drawing<Move> = {
  variant: kalah,
  framesOf,
  close: (position, rules) => finish(position, rules)?.position,
};

export interface GameView<Played = Move> {
  /** The replay of the game so far. */
  readonly now: Replay<Played>;
  /** Its position, swept if it was set up with an empty row, and over if the players stopped. */
  readonly position: Position;
  readonly playback: Playback;
}

export function useGameView<Played>(hand: GameInHand, drawing: Drawing<Played>): GameView<Played> {
  const { game, at, played } = hand;
  const hasEnded = isStopped(hand);
  const { now, position, frames } = useMemo(() => {
    const state = drawing.variant.replay(gameSoFar({ game, at }));
    const shown = -(played ?? 1);
    const stopped: Position = { ...state.position, turn: 'end' };
    return {
      now: state,
      position: hasEnded ? stopped : (drawing.close?.(state.position, game.rules) ?? state.position),
      frames: drawing.framesOf(movesIn(state.steps.slice(shown)), movesIn(state.steps.slice(0, shown))),
    };
  }, [drawing, game, at, played, hasEnded]);
  return { now, position, playback: useFrames(frames, !played) };
}
