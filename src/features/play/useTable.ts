import { useEffect, useMemo, useState } from 'preact/hooks';
import { askSolver } from '../../browser/solver/client';
import type { Failed } from '../../browser/useTask';
import { prefersReducedMotion } from '../../components/board/useFlight';
import type { Playback } from '../../components/board/usePlayback';
import { useComputer } from '../../components/game/useComputer';
import type { Chooser } from '../../components/game/useComputer';
import { useGameView } from '../../components/game/useGameView';
import type { GameView } from '../../components/game/useGameView';
import { otherSide, sideOf } from '../../engine/core';
import type { GameState, Side } from '../../engine/core';
import { isStopped, personToMove } from '../../gameplay';
import type { Players } from '../../narration/players';
import { playersOf } from '../../narration/turns';
import type { People } from '../../narration/turns';
import { isHuman, isRung } from './match';
import type { Match, Opponent } from './match';
import { useCoach } from './useCoach';
import type { Coach } from './useCoach';
import type { MatchInPlay } from './useMatch';

/** What the game is waiting for. `lookingBack` is the computer's turn with moves left to redo, and `waiting` a far friend's. */
export type Phase = 'watching' | 'over' | 'lookingBack' | 'thinking' | 'waiting' | 'offer' | 'moving';

/** All that the parts of the stage draw from. */
export interface Table extends MatchInPlay, GameView {
  readonly people: People;
  readonly players: Players;
  readonly bottom: Side;
  /** The side to move, if a person plays it. */
  readonly side?: Side;
  readonly phase: Phase;
  readonly hasCoach: boolean;
  readonly coach: Coach;
  /** The computer could not move. */
  readonly failed?: Failed;
}

const LEVELS = { easy: 1, medium: 2, hard: 3, friend: 1, far: 1 } as const;

function chooserFor(opponent: Opponent): Chooser {
  const level = isRung(opponent) ? opponent : LEVELS[opponent];
  return (game, signal) =>
    askSolver({ kind: 'chooseAction', game, level, seed: Math.floor(Math.random() * 2 ** 31) }, signal);
}

/** Once the stones have come to rest. */
function phaseDue(match: Match, now: GameState): Phase {
  const mover = isStopped(match) ? undefined : personToMove(now, match.game.rules);
  if (!mover) return 'over';
  const isLookingBack = match.at < match.game.actions.length;
  if (match.friend && isLookingBack) return 'lookingBack';
  if (isHuman(match, mover)) return now.canSwap && !match.hasStayed ? 'offer' : 'moving';
  // With moves left to redo, the computer waits: its move would replace them.
  if (isLookingBack) return 'lookingBack';
  return match.friend ? 'waiting' : 'thinking';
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

/** Sets the board, the coach and the computer to work on a match. */
export function useTable(inPlay: MatchInPlay, people: People, hasCoach: boolean): Table {
  const { match, ask } = inPlay;
  const { game, opponent, seat } = match;
  const view = useGameView(match);
  const { now, position, playback } = view;
  const due = phaseDue(match, now);
  const side = (due === 'offer' || due === 'moving') && position.turn !== 'end' ? position.turn : undefined;

  const choose = useMemo(() => chooserFor(opponent), [opponent]);
  const failed = useComputer(due === 'thinking' ? game : undefined, choose, playback, ask);
  const isCoaching = hasCoach && side !== undefined && playback.isAtEnd;
  const players = playersOf(people, now.swapped);
  const rival = players[otherSide(side ?? 'a')].name;
  const coach = useCoach({ position, rules: game.rules, canSwap: due === 'offer', rival }, isCoaching);
  const isAtRest = useLastLook(playback, due === 'over' && match.played !== undefined);

  return {
    ...inPlay,
    ...view,
    people,
    players,
    bottom: sideOf(seat, now.swapped),
    side,
    phase: isAtRest ? due : 'watching',
    hasCoach,
    coach,
    failed: playback.isAtEnd ? failed : undefined,
  };
}
