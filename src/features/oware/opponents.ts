import { askForOwarePit } from '../../browser/oware/client';
import type { Pit } from '../../engine/core';
import type { OwareLevel } from '../../engine/oware/opponent';
import type { Words } from '../../i18n';
import type { Chooser } from '../../state/game/activity';
import { gameSoFar } from '../../state/game/hand';
import type { Match } from '../../state/game/match';
import type { OwareOpponent } from '../../state/game/oware';

/** The animal that plays each level. */
export const ANIMALS = { easy: 'rung-1', medium: 'rung-3', hard: 'rung-7' } as const;

export const nameOf = (t: Words, opponent: OwareOpponent): string =>
  opponent === 'friend' ? t.play.friend() : t.play[ANIMALS[opponent]]();

export function askForPit(match: Match, level: OwareLevel, seed: number, signal: AbortSignal): Promise<Pit> {
  const { start, actions } = gameSoFar(match);
  return askForOwarePit([start, actions.flatMap((action) => ('pit' in action ? action.pit : [])), level, seed], signal);
}

export const chooseOwareMove: Chooser<OwareOpponent> = async (match, signal) => {
  const level = match.opponent === 'friend' ? 'hard' : match.opponent;
  return { kind: 'sow', side: 'b', pit: await askForPit(match, level, Math.floor(Math.random() * 2 ** 30), signal) };
};
