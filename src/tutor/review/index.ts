import { replay } from '../../engine/core';
import type { Game, Person } from '../../engine/core';
import type { PitValue } from '../coach';
import { findHighlight } from './highlight';
import type { Highlight } from './highlight';
import { slipsIn } from './slips';
import { turningPoints } from './turningPoints';
import type { TurningPoint } from './turningPoints';
import { NODES_A_MOVE } from './valuation';
import type { Search, Valuation } from './valuation';

export type Moment = Highlight | TurningPoint;

/** A turning point is set as an exercise, so an estimated one is searched again, and much further. */
const NODES_A_TURNING_POINT = 4_000_000;
const MOST_SECOND_LOOKS = 2;

/** Values every pit at every move. It starts from the end, since what is proved there helps with the earlier moves. */
export async function valueGame(
  game: Game,
  people: readonly Person[],
  search: Search,
  onProgress?: (done: number) => void,
): Promise<Valuation> {
  const { steps } = replay(game);
  const valueStep = async (index: number, nodes: number): Promise<readonly PitValue[]> => {
    const position = steps[index].move?.before;
    return position ? search(position, nodes) : [];
  };
  const valuation: (readonly PitValue[])[] = [];
  for (let index = steps.length - 1; index >= 0; index--) {
    onProgress?.(valuation.length);
    valuation.unshift(await valueStep(index, NODES_A_MOVE));
  }

  for (const looked = new Set<number>(); looked.size < MOST_SECOND_LOOKS;) {
    const doubt = slipsIn(game, valuation, people).find(({ index, isProved }) => !isProved && !looked.has(index));
    if (!doubt) break;
    looked.add(doubt.index);
    valuation[doubt.index] = await valueStep(doubt.index, NODES_A_TURNING_POINT);
  }
  return valuation;
}

/** Something done well, and the turning points, in the order of play. */
export async function momentsOf(
  game: Game,
  valuation: Valuation,
  people: readonly Person[],
  search: Search,
): Promise<Moment[]> {
  const points = await turningPoints(game, valuation, people, search);
  const highlight = await findHighlight(game, people, async (_, index) => valuation[index]);
  const praise = highlight && points.every(({ index }) => index !== highlight.index) ? [highlight] : [];
  return [...praise, ...points].sort((one, other) => one.index - other.index);
}
