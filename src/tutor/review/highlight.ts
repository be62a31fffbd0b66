// What went best in a game.
import { replay } from '../../engine/core';
import type { Game, Move, Person } from '../../engine/core';
import { bestMargin } from '../coach';
import type { PitValue } from '../coach';
import { bestPits, marginAfter, pieStep, turnFrom } from './valuation';

/** `closest` is for a game in which no move was the search's own choice. */
export type Feat = 'capture' | 'chain' | 'extraTurn' | 'quiet' | 'closest';

export interface Highlight {
  /** The step's place in the game, from 0. */
  readonly index: number;
  readonly person: Person;
  readonly move: Move;
  readonly feat: Feat;
  /** The stones captured, or the extra turns in a row that it began. */
  readonly count: number;
}

function featOf(turn: readonly Move[]): { feat: Feat; count: number } {
  const { captured } = turn[0].summary;
  const count = turn.filter(({ summary }) => summary.extraTurn).length;
  if (captured > 0) return { feat: 'capture', count: captured };
  return { feat: (['quiet', 'extraTurn'] as const).at(count) ?? 'chain', count };
}

/**
 * The showiest move by `people` that the search would have made too, where another pit was worse. Moves are valued one
 * at a time, so it is usually found long before a whole review is ready.
 */
export async function findHighlight(
  game: Game,
  people: readonly Person[],
  valuesAt: (move: Move, index: number) => Promise<readonly PitValue[]>,
): Promise<Highlight | undefined> {
  const { steps } = replay(game);
  const pie = pieStep(game, steps);
  const candidates = steps
    .flatMap(({ move, person }, index) =>
      move && index >= pie && people.includes(person) ? { index, person, move, ...featOf(turnFrom(steps, index)) } : [],
    )
    .sort((one, other) => other.count - one.count || other.index - one.index);

  let closest: { highlight: Highlight; loss: number } | undefined;
  for (const candidate of candidates) {
    const { index, move } = candidate;
    const values = await valuesAt(move, index);
    const [pits, loss] = [bestPits(values), bestMargin(values) - marginAfter(move, values)];
    if (loss === 0 && pits.length < values.length) return candidate;
    if (loss < (closest?.loss ?? Infinity))
      closest = { loss, highlight: loss > 0 ? { ...candidate, feat: 'closest' } : candidate };
  }
  return closest?.highlight;
}
