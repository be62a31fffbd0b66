import { signal } from '@preact/signals';
import type { Signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useController } from '../../browser/useController';
import { sideOf } from '../../engine/core';
import type { Side } from '../../engine/core';
import type { Activity, Failed } from '../../state/controller';
import type { Chooser } from '../../state/game/activity';
import { phaseOf } from '../../state/game/match';
import type { Match, MatchRequest, Phase } from '../../state/game/match';
import type { SavedGame } from '../../storage/records/gamePacking';
import { prefersReducedMotion } from '../board/useFlight';
import type { Playback } from '../board/usePlayback';
import { paceChooser } from './pace';
import { useGameView } from './useGameView';
import type { Drawing, GameView } from './useGameView';

/** A game's controller. */
export interface GameInPlay<Opponent extends string = string> {
  readonly match: Match<Opponent>;
  ask(request: MatchRequest<Opponent>): void;
  /** The computer could not move. */
  readonly failed?: Failed;
  /** Whether the stones are still. The stage sets it, and the computer waits for it. */
  readonly isAtRest: Signal<boolean>;
}

/** `make` is given the way to have a computer keep the pace of the board. */
export function useGame<Opponent extends string, State extends Match<Opponent> = Match<Opponent>, Own = never>(
  make: (
    pace: (choose: Chooser<Opponent>) => Chooser<Opponent>,
  ) => Activity<State, MatchRequest<Opponent> | Own, SavedGame>,
): GameInPlay<Opponent> & { readonly match: State } {
  const [isAtRest] = useState(() => signal(true));
  const { state: match, ask, failed } = useController(() => make((choose) => paceChooser(choose, isAtRest)));
  return { match, ask, failed, isAtRest };
}

/** A game, with what its stage shows of it. */
export interface StagedGame<Opponent extends string = string, Played = unknown>
  extends GameInPlay<Opponent>, GameView<Played> {
  /** `watching` until the stones have come to rest. */
  readonly phase: Phase | 'watching';
  /** The side to move, if a person at this screen plays it. */
  readonly side?: Side;
  readonly bottom: Side;
}

/** Whether the stones are at rest. The sweep is scooped up, and the last board seen, before the result takes its place. */
function useLastLook({ isAtEnd, frames, stoneTime }: Playback, hasJustEnded: boolean): boolean {
  const [seen, setSeen] = useState<object>();
  const isLooking = isAtEnd && hasJustEnded && seen !== frames && !prefersReducedMotion();
  useEffect(() => {
    const timer = isLooking ? setTimeout(() => setSeen(frames), stoneTime * 5) : undefined;
    return () => clearTimeout(timer);
  }, [isLooking, frames, stoneTime]);
  return isAtEnd && !isLooking;
}

/** Call it in the component that draws the stage, since that is drawn again for every stone. */
export function useStagedGame<Opponent extends string, Played>(
  game: GameInPlay<Opponent>,
  drawing: Drawing<Played>,
): StagedGame<Opponent, Played> {
  const { match, failed, isAtRest } = game;
  const view = useGameView(match, drawing);
  const { now, position, playback } = view;
  useLayoutEffect(() => void (isAtRest.value = playback.isAtEnd), [isAtRest, playback.isAtEnd]);
  const due = phaseOf(match, now);
  const isSeen = useLastLook(playback, due === 'over' && match.played !== undefined);
  return {
    ...game,
    ...view,
    phase: isSeen ? due : 'watching',
    side: (due === 'offer' || due === 'moving') && position.turn !== 'end' ? position.turn : undefined,
    bottom: sideOf(match.seat, now.swapped),
    failed: playback.isAtEnd ? failed : undefined,
  };
}
