import { useMemo } from 'preact/hooks';
import { finish, replay } from '../../engine/core';
import type { GameState, Position } from '../../engine/core';
import { gameSoFar, isStopped, movesIn } from '../../gameplay';
import type { GameInHand } from '../../gameplay';
import { framesOf } from '../board/frames';
import { useFrames } from '../board/usePlayback';
import type { Playback } from '../board/usePlayback';

export interface GameView {
  /** The replay of the game so far. */
  readonly now: GameState;
  /** Its position, swept if it was set up with an empty row, and over if the players stopped. */
  readonly position: Position;
  readonly playback: Playback;
}

export function useGameView(hand: GameInHand): GameView {
  const { game, at, played } = hand;
  const hasEnded = isStopped(hand);
  const { now, position, frames } = useMemo(() => {
    const state = replay(gameSoFar({ game, at }));
    const shown = -(played ?? 1);
    const stopped: Position = { ...state.position, turn: 'end' };
    return {
      now: state,
      position: hasEnded ? stopped : (finish(state.position, game.rules)?.position ?? state.position),
      frames: framesOf(movesIn(state.steps.slice(shown)), movesIn(state.steps.slice(0, shown))),
    };
  }, [game, at, played, hasEnded]);
  return { now, position, playback: useFrames(frames, !played) };
}
