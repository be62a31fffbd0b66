import { savedRecord } from '../../../browser/records';
import { array, boolean, number, object, oneOf, string } from '../../../browser/shapes';
import { askSolver } from '../../../browser/solver/client';
import { PITS, formatLink, replay } from '../../../engine';
import type { Game, Person } from '../../../engine';
import type { PitValue } from '../../../tutor/coach';
import { turningPoints } from '../../../tutor/review';
import type { Valuation } from '../../../tutor/review';

/** With the book, enough to solve all but a few early moves. */
const NODES_A_MOVE = 250_000;
/** A turning point is set as an exercise, so it is searched again with all that the worker allows. */
const NODES_A_TURNING_POINT = 8_000_000;
const MOST_SECOND_LOOKS = 4;
const MOST_KEPT = 30;

/** The latest first. An older game is reviewed again when it is opened. */
const reviews = savedRecord<{ reviews: readonly { readonly link: string; readonly valuation: PitValue[][] }[] }>({
  name: 'reviews',
  owner: 'learner',
  fields: {
    reviews: array(
      object({ link: string, valuation: array(array(object({ pit: oneOf(PITS), margin: number, exact: boolean }))) }),
    ),
  },
  empty: { reviews: [] },
});

/** Values every pit at every move, unless that was done before. */
export async function valueGame(
  game: Game,
  people: readonly Person[],
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Valuation> {
  const link = formatLink(game);
  const { steps } = replay(game);
  const kept = reviews.read().reviews.find((review) => review.link === link);
  if (kept?.valuation.length === steps.length) return kept.valuation;

  const valueStep = async (index: number, nodes: number): Promise<PitValue[]> => {
    const position = steps[index].move?.before;
    return position ? askSolver({ kind: 'valueMoves', position, rules: game.rules, nodes }, signal) : [];
  };
  const valuation: PitValue[][] = [];
  for (const index of steps.keys()) {
    onProgress(index);
    valuation.push(await valueStep(index, NODES_A_MOVE));
  }

  for (const looked = new Set<number>(); looked.size < MOST_SECOND_LOOKS;) {
    const points = turningPoints(game, valuation, people);
    const doubt = points.find(({ index, isProved }) => !isProved && !looked.has(index));
    if (!doubt) break;
    looked.add(doubt.index);
    valuation[doubt.index] = await valueStep(doubt.index, NODES_A_TURNING_POINT);
  }
  reviews.update((data) => ({
    reviews: [{ link, valuation }, ...data.reviews.filter((other) => other.link !== link)].slice(0, MOST_KEPT),
  }));
  return valuation;
}
