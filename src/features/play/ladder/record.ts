import { savedRecord } from '../../../storage/savedRecord';
import { array, number, object, oneOf, string } from '../../../browser/shapes';
import { LADDER } from '../../../engine/ladder';
import type { Rung } from '../../../engine/ladder';

export type Result = 'won' | 'tied' | 'lost';
export type Tally = Readonly<Record<Result, number>> & { readonly rung: string };

export interface LadderData {
  /** Where the reader left off. */
  readonly rung: Rung;
  readonly tallies: readonly Tally[];
}

export const ladder = savedRecord<LadderData>({
  name: 'ladder',
  owner: 'learner',
  fields: { rung: oneOf(LADDER), tallies: array(object({ rung: string, won: number, tied: number, lost: number })) },
  empty: { rung: LADDER[0], tallies: [] },
});

const WINS_TO_CLIMB = 2;

export const usualRung = (): Rung => ladder.read().rung;

export const tallyOf = ({ tallies }: LadderData, rung: Rung): Tally =>
  tallies.find((tally) => tally.rung === rung) ?? { rung, won: 0, tied: 0, lost: 0 };

export const rungAbove = (rung: Rung): Rung | undefined => LADDER.at(LADDER.indexOf(rung) + 1);

export const isReadyToClimb = (data: LadderData, rung: Rung): boolean => tallyOf(data, rung).won >= WINS_TO_CLIMB;

export function withResult(data: LadderData, rung: Rung, result: Result): LadderData {
  const tally = tallyOf(data, rung);
  return {
    rung,
    tallies: [...data.tallies.filter((other) => other !== tally), { ...tally, [result]: tally[result] + 1 }],
  };
}
