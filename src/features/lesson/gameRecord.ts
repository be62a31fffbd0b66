// What a race or the first game leaves behind: its moves until it is over, and then its stars.
import { awardGrade } from '../../components/exercise/progress';
import { hasBeaten, withResult } from '../../components/game/ladder';
import { formatMoves, legalPart, parseMoves, replay } from '../../engine/core';
import type { Game, Position, Side } from '../../engine/core';
import { LADDER } from '../../engine/ladder';
import { FIRST_TRY, SHOWN } from '../../storage/records/lessons';
import { records } from '../../storage/registry';
import { raceWinner } from '../../tutor/race';

export interface GameStep {
  readonly id: string;
  readonly first: Game;
  /** It is a race to store this many stones. */
  readonly raceTo?: number;
}

export const winnerOf = ({ raceTo = Infinity }: GameStep, position: Position): Side | 'tie' | undefined =>
  raceWinner(position, raceTo);

export function savedGame({ id, first }: GameStep): Game | undefined {
  const moves = records.course.read().games.find((game) => game.id === id)?.moves;
  const parsed = moves ? parseMoves(moves) : undefined;
  return parsed?.ok ? legalPart({ ...first, actions: parsed.value }) : undefined;
}

export function recordGame(step: GameStep, game: Game): void {
  const { id, raceTo } = step;
  const winner = winnerOf(step, replay(game).position);
  const saved = { id, moves: winner ? '' : formatMoves(game.actions), time: Date.now() };
  records.course.update((data) => ({ ...data, games: [...data.games.filter((other) => other.id !== id), saved] }));
  if (winner) awardGrade(id, raceTo && winner !== 'a' ? SHOWN : FIRST_TRY);
  // Chick goes easy here, so only the first win counts.
  if (winner === 'a' && !raceTo)
    records.ladder.update((data) =>
      hasBeaten(data, LADDER[0])
        ? data
        : { ...withResult(data, LADDER[0], 'won'), ...(data.rung !== LADDER[0] && { rung: data.rung }) },
    );
}
