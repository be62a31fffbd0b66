// All that the coach says in a race or the first game.
import type { Move, Position, Rules } from '../engine/core';
import type { Words } from '../i18n';
import { momentsIn, newChance, plainMove } from '../tutor/firstGame';
import { raceHint, raceWinner } from '../tutor/race';
import { readerAndChick, tellGameMove, tellMoment, tellSuggestion } from './firstGame';
import { tellRaceEnd, tellRaceHint, tellRaceMove } from './race';
import type { Reply } from './reply';

export interface Scene {
  readonly position: Position;
  readonly rules: Rules;
  readonly moves: readonly Move[];
  readonly wantsHint: boolean;
}

export function tellRace(t: Words, { position, rules, moves, wantsHint }: Scene, goal: number): Reply {
  const [winner, last] = [raceWinner(position, goal), moves.at(-1)];
  if (winner) return tellRaceEnd(t, winner, position.board);
  if (wantsHint) return tellRaceHint(t, raceHint(position, rules));
  return last ? tellRaceMove(t, last, readerAndChick(t)) : { text: t.brief.firstMove() };
}

export function tellFirstGame(t: Words, { position, rules, moves, wantsHint }: Scene): Reply {
  const met = momentsIn(moves, rules);
  const [last, moment, isReaders] = [moves.at(-1), met.at(-1), position.turn === 'a'];
  const chance = isReaders && last && !moment ? newChance(position, rules, met) : undefined;
  if (wantsHint) return tellSuggestion(t, chance ?? plainMove(position, rules), met);
  if (chance) return tellSuggestion(t, chance, met, last);
  // The step's own line says what to do first.
  if (!last) return { text: '' };
  if (moment) return tellMoment(t, moment, last, rules);
  return { text: tellGameMove(t, last, met), brief: isReaders ? t.brief.yourTurn() : '' };
}
