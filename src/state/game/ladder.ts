import { LADDER } from '../../engine/ladder';
import type { Rung } from '../../engine/ladder';
import type { GameResult, LadderData, Tally } from '../../storage/records/play';
import { records } from '../../storage/registry';

export const usualRung = (): Rung => records.ladder.read().rung;

export const tallyOf = ({ tallies }: LadderData, rung: Rung): Tally =>
  tallies.find((tally) => tally.rung === rung) ?? { rung, won: 0, tied: 0, lost: 0 };

export const rungAbove = (rung: Rung): Rung | undefined => LADDER.at(LADDER.indexOf(rung) + 1);

/** A first win moves the reader up, as the path does. */
export function withResult(data: LadderData, rung: Rung, result: GameResult): LadderData {
  const tally = tallyOf(data, rung);
  return {
    rung: result === 'won' && tally.won === 0 ? (rungAbove(rung) ?? rung) : rung,
    tallies: [...data.tallies.filter((other) => other !== tally), { ...tally, [result]: tally[result] + 1 }],
  };
}

export const hasBeaten = (data: LadderData, rung: Rung): boolean => tallyOf(data, rung).won > 0;
