import { useStagedGame } from '../../components/game/useGame';
import type { GameInPlay, StagedGame } from '../../components/game/useGame';
import { KALAH } from '../../components/game/useGameView';
import { otherSide } from '../../engine/core';
import type { Move } from '../../engine/core';
import type { Players } from '../../narration/players';
import { playersOf } from '../../narration/turns';
import type { People } from '../../narration/turns';
import type { Opponent } from '../../state/game/play';
import { useCoach } from './useCoach';
import type { Coach } from './useCoach';

/** All that the parts of the stage draw from. */
export interface CoachedGame extends StagedGame<Opponent, Move> {
  readonly people: People;
  readonly players: Players;
  readonly coach: Coach;
}

export function useCoachedGame(game: GameInPlay<Opponent>, people: People, hasCoach: boolean): CoachedGame {
  const staged = useStagedGame(game, KALAH);
  const { match, now, position, playback, side, phase } = staged;
  const players = playersOf(people, now.swapped);
  const rival = players[otherSide(side ?? 'a')].name;
  const scene = { position, rules: match.game.rules, canSwap: phase === 'offer', rival, wantsHint: match.wantsHint };
  const coach = useCoach(scene, hasCoach && side !== undefined && playback.isAtEnd);
  return { ...staged, people, players, coach };
}
